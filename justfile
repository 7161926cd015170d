set positional-arguments

# Windows has no `sh`, so there the launcher runs each line of a recipe.
set windows-shell := ["cargo", "judge", "--recipe"]

# A clone builds the tool from its source. Any other workspace uses the installed one.
launcher := justfile_directory() / "judge/launcher/Cargo.toml"
judge := if path_exists(launcher) == "false" {
    "judge"
} else if os_family() == "windows" {
    "cargo judge"
} else {
    "cargo run --quiet --manifest-path " + quote(launcher) + " --"
}

import? ".tool.just"

[private]
@default:
    just --list --unsorted

# Test every finished problem and your libraries, or one problem
[no-cd]
[no-exit-message]
@test *arguments:
    {{ judge }} check "$@"

# Play a round: take problems from the browser, judge on every save, copy with a key
[no-cd]
[no-exit-message]
@live *arguments:
    {{ judge }} live "$@"

# Run one solver, optimised, on standard input
[no-cd]
[no-exit-message]
@run problem *arguments:
    {{ judge }} run --own-status -- "$@"

# Judge problems on their cases, under their limits
[no-cd]
[no-exit-message]
@judge *arguments:
    {{ judge }} test "$@"

# Score a solution on every input, and say whether it got better
[no-cd]
[no-exit-message]
@score *arguments:
    {{ judge }} score "$@"

# Start a debugger on the case that failed last
[no-cd]
[no-exit-message]
@debug *arguments:
    {{ judge }} debug "$@"

# Start a problem
[no-cd]
[no-exit-message]
@new *arguments:
    {{ judge }} new "$@"

# Add cases to a problem
[no-cd]
[no-exit-message]
@add *arguments:
    {{ judge }} add "$@"

# Record what a solution prints, for inputs with no answer
[no-cd]
[no-exit-message]
@snapshot *arguments:
    {{ judge }} snapshot "$@"

# Receive problems from the Competitive Companion extension
[no-cd]
[no-exit-message]
@listen *arguments:
    {{ judge }} listen "$@"

# Show or change a problem's limits and comparison
[no-cd]
[no-exit-message]
@set *arguments:
    {{ judge }} set "$@"

# Show a problem's input format, and check its cases
[no-cd]
[no-exit-message]
@format *arguments:
    {{ judge }} format "$@"

# Print one generated input
[no-cd]
[no-exit-message]
@generate *arguments:
    {{ judge }} generate "$@"

# Start a slow solution, whose answers `just stress` compares with yours
[no-cd]
[no-exit-message]
@brute *arguments:
    {{ judge }} brute "$@"

# Hunt for a failing input, and shrink it
[no-cd]
[no-exit-message]
@stress *arguments:
    {{ judge }} stress "$@"

# Write a solution as one checked file, ready to submit
[no-cd]
[no-exit-message]
@bundle *arguments:
    {{ judge }} bundle "$@"

# Show the contests and problems
[no-cd]
[no-exit-message]
@list *arguments:
    {{ judge }} list "$@"

# Show or set the contest that a letter refers to
[no-cd]
[no-exit-message]
@use *arguments:
    {{ judge }} use "$@"

# Move problems out of Cargo's sight, or back with --restore
[no-cd]
[no-exit-message]
@archive *arguments:
    {{ judge }} archive "$@"

# Build solutions, and print where they are
[no-cd]
[no-exit-message]
@build *arguments:
    {{ judge }} build "$@"

# Make another workspace, with no problems
[no-cd]
[no-exit-message]
@init *arguments:
    {{ judge }} init "$@"

# Bring this workspace's files up to the tool's version
[no-cd]
[no-exit-message]
@upgrade *arguments:
    {{ judge }} upgrade "$@"

# Check the formatting, and run clippy
@lint *arguments:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features "$@" -- -D warnings
    cargo clippy --workspace --all-targets --no-default-features "$@" -- -D warnings
