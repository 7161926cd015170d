name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  # The images have the newest Rust, whose new lints and messages could fail a commit that changed nothing.
  RUST: "1.95"

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # Released workspaces are tested too.
      - run: rustup toolchain install "$RUST" --profile minimal --component rustfmt,clippy --no-self-update
      - run: rustup default "$RUST"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            .
            judge
      # The image hands each crash to systemd-coredump, and that time would count as the solution's.
      - run: sudo sysctl kernel.core_pattern=core
      # The image's limits.conf allows a stack of only 16 MiB.
      - run: |
          sudo prlimit --pid $$ --stack=:unlimited
          .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUST }} --profile minimal --no-self-update
      - run: rustup default ${{ env.RUST }}
      - uses: extractions/setup-just@v3
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            .
            judge
      - run: just test
      - run: just judge
      # The tool's tests run Cargo offline.
      - run: cargo fetch --locked
      - run: cargo fetch --locked --manifest-path judge/Cargo.toml
      - run: "cargo test --manifest-path judge/Cargo.toml --package judge -- verdicts:: leetcode::"
