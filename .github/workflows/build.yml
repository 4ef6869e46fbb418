name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # The workspace's rust-version, so that a new compiler's lints cannot fail an old commit.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  # The original's files cannot be here, so the tests that compare with it are left out.
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  # In Debian 12, so that the program needs no newer C library than that has.
  linux:
    runs-on: ubuntu-24.04
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: git config --global --add safe.directory "$PWD"
      - run: scripts/package
      - run: scripts/check-install target/release/torchlit crates
      - uses: actions/upload-artifact@v4
        with:
          name: torchlit-Linux
          path: target/dist

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      # Otherwise the program needs VCRUNTIME140.dll, which Windows does not come with.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # The tests of the whole program need Linux's virtual display and controller.
      - run: cargo test --locked --workspace --exclude torchlit-tests
      - run: cargo install --locked --path engine --root dist
      - run: dist/bin/torchlit run --inputs engine/adventure/walkthrough.txt --draw
      - run: cp -R README.md docs LICENSE-* engine/adventure/LICENSE-CC0 dist/bin
      - run: scripts/crate-licences >dist/bin/crate-licences.txt
      - run: tar -czf "torchlit-$RUNNER_OS.tar.gz" -C dist/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: torchlit-${{ runner.os }}
          path: torchlit-*.tar.gz
