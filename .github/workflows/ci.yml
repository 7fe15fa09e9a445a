name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # The end-to-end tests need network namespaces and Debian's browsers.
  test:
    strategy:
      fail-fast: false
      matrix:
        command: [test, test-ports]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: rust:1.95-bookworm
      options: --privileged --shm-size 1g
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: ./run ${{ matrix.command }}

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was linked with, and this has 2.28.
          - os: ubuntu-latest
            container: almalinux:8
            checked: target/release/riposte target/release/riposte-signaling
          - os: windows-latest
            checked: target/release/riposte.exe target/release/riposte-signaling.exe
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: |
          dnf install --assumeyes --enablerepo powertools glibc-static nodejs npm gcc gcc-c++ binutils git tar gzip pkgconf-pkg-config alsa-lib-devel systemd-devel dejavu-sans-fonts
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: ./run dist
      - if: matrix.checked
        run: scripts/check-portable ${{ matrix.checked }}
      - run: cargo test --locked
      - uses: actions/upload-artifact@v4
        with:
          name: riposte-${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes riposte-*
        env:
          GH_TOKEN: ${{ github.token }}
