set positional-arguments
set quiet

[private]
default:
    just --list --unsorted --justfile {{ quote(justfile()) }}

# Run every case and then the whole suite, or one problem's cases
[no-exit-message]
test problem="":
    JUDGE_PROBLEM="$1" cargo test --workspace --bin case-tests
    [ -n "$1" ] || cargo test --workspace

# Run one solver, optimised, on standard input
[no-cd]
[no-exit-message]
run problem *arguments:
    shift; cargo run --quiet --release --manifest-path {{ quote(justfile_directory() / "problems" / problem / "Cargo.toml") }} -- "$@"

# Judge problems on their cases, under their limits
[no-cd]
[no-exit-message]
judge *arguments:
    cargo --quiet judge test "$@"

# Start a problem
[no-cd]
[no-exit-message]
new *arguments:
    cargo --quiet judge new "$@"

# Add cases to a problem
[no-cd]
[no-exit-message]
add *arguments:
    cargo --quiet judge add "$@"

# Receive problems from the Competitive Companion extension
[no-cd]
[no-exit-message]
listen *arguments:
    cargo --quiet judge listen "$@"

# Show or change a problem's limits and comparison
[no-cd]
[no-exit-message]
set *arguments:
    cargo --quiet judge set "$@"

# Hunt for a failing input, and shrink it
[no-cd]
[no-exit-message]
stress *arguments:
    cargo --quiet judge stress "$@"

# Write a solution as one checked file, ready to submit
[no-cd]
[no-exit-message]
bundle *arguments:
    cargo --quiet judge bundle "$@"

# Write the maze's workbook to target/submit/maze.xlsx
sheet:
    cargo run --quiet --package maze --features sheet --example maze-sheet

# Measure the solvers and the tool beside their peers
bench *arguments:
    cargo run --release --package bench -- "$@"

# Check the formatting, and run clippy
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    cargo clippy --workspace --all-targets --no-default-features -- -D warnings

exe := if os_family() == "windows" { ".exe" } else { "" }
archive := "target/dist/judge-" + arch() + "-" + os() + ".tar.gz"

# Pack judge and the three solvers into target/dist/
dist:
    cargo build --release --locked --target-dir target -p judge -p safe-tiles -p maze -p swim
    mkdir -p target/dist
    tar -czf {{ archive }} -C target/release judge{{ exe }} safe-tiles{{ exe }} maze{{ exe }} swim{{ exe }}
    echo {{ archive }}
