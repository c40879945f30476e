name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile default
      - run: rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked --workspace
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: sliding-puzzle-${{ runner.os }}-${{ runner.arch }}
          path: target/dist/sliding-puzzle-*
          if-no-files-found: error
