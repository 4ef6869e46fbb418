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

  windows:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package-windows
      - run: scripts/check-windows
      - uses: actions/upload-artifact@v4
        with:
          name: torchlit-Windows
          path: target/dist

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package-macos
      - run: target/aarch64-apple-darwin/release/torchlit run --inputs engine/adventure/walkthrough.txt --draw
      - uses: actions/upload-artifact@v4
        with:
          name: torchlit-macOS
          path: target/dist

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package-site
      - uses: actions/upload-artifact@v4
        with:
          name: torchlit-site
          path: target/dist

  # The tests of the whole program need Linux's virtual display and controller.
  test-elsewhere:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked --workspace --exclude torchlit-tests

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, windows, macos, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      # The notes are the changelog's section for this version.
      - run: sed -n "/^## ${GITHUB_REF_NAME#v}$/,/^## /{/^## /!p}" CHANGELOG.md >notes.md
      - run: test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md dist/*
