# The recipes of a clone, which has the tool's source and the sample problems.
# This file is not in judge/, because just 1.21 runs an imported recipe in the folder of its file.

import? "problems/maze/maze.just"

# Run the tool's own tests
@test-tool *arguments:
    cargo test --package kit "$@"
    cargo test --manifest-path judge/Cargo.toml --workspace "$@"

# Run the verdict tests on judge.exe, and the samples' bundles, under Wine
[linux]
@test-windows:
    .ci/windows

# Check the tool's formatting, and run clippy on it
@lint-tool:
    cargo fmt --manifest-path judge/Cargo.toml --all --check
    cargo clippy --manifest-path judge/Cargo.toml --workspace --all-targets -- -D warnings
    cargo clippy --manifest-path judge/Cargo.toml --package judge --features checkout -- -D warnings

# Measure the solvers and the tool beside their peers
@bench *arguments:
    cargo run --release --manifest-path judge/Cargo.toml --package bench -- "$@"

# Draw docs/live.svg again, from a short round in tmux
[unix]
@picture:
    cargo build --profile tool --manifest-path judge/Cargo.toml --target-dir target --package judge --features checkout
    cargo run --manifest-path judge/Cargo.toml --package picture -- target/tool/judge docs/live.svg

exe := if os_family() == "windows" { ".exe" } else { "" }
archive := "target/dist/judge-" + arch() + "-" + os() + ".tar.gz"

# Each sample that has not been deleted.
samples := trim(
    (if path_exists("problems/safe-tiles") == "true" { "safe-tiles " } else { "" }) +
    (if path_exists("problems/maze") == "true" { "maze " } else { "" }) +
    (if path_exists("problems/swim") == "true" { "swim " } else { "" })
)
packages := replace_regex(samples, '\S+', '--package=$0')
programs := replace_regex(trim("judge " + samples), '\S+', '${0}' + exe)

# Pack judge and the sample solvers into target/dist/
@dist:
    cargo build --release --locked --manifest-path judge/Cargo.toml --target-dir target/dist --package judge
    {{ if samples == "" { "" } else { "cargo build --release --target-dir target/dist " + packages } }}
    tar -czf {{ archive }} -C target/dist/release {{ programs }}
    echo {{ archive }}
