# Tests on three systems. A tag such as v0.2.0 also makes a release with each system's binaries.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl, the binary is static, so it runs on any Linux.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      # Without this, a Windows binary needs Microsoft's C runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - run: cargo test --workspace --locked
      - name: Build the binaries
        run: |
          for problem in taxi baby-shark marble-escape; do
            cargo install --locked --path "crates/$problem" --root dist --target-dir target --target ${{ matrix.target }}
          done
          cd dist/bin
          name=binaries-$RUNNER_OS-$RUNNER_ARCH
          if [ "$RUNNER_OS" = Windows ]; then 7z a "../$name.zip" ./*; else tar -czf "../$name.tar.gz" ./*; fi
      - name: Try a binary
        run: dist/bin/taxi check fixtures/taxi/ok/three-passengers.in
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          path: dist/binaries-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" binaries-* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
