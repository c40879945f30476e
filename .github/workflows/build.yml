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

  web:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal
      - run: rustup default 1.95.0
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: sliding-puzzle-web
          path: target/web
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  publish:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [build, web]
    runs-on: ubuntu-22.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
