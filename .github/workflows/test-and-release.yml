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

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-26, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    # The tests have never run on macOS or Windows. A failure there is shown, and holds no release back.
    continue-on-error: ${{ matrix.os != 'ubuntu-24.04' }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # The last one becomes `python`.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.11
            3.14
      - run: cargo test --workspace --locked --no-fail-fast
      - name: The slow tests
        run: cargo test --workspace --locked --no-fail-fast --tests -- --ignored --skip search_for_

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl, the binary is static, so it runs on any Linux.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-26, target: aarch64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      # Without this, a Windows binary needs Microsoft's C runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Build each problem
        run: |
          for folder in fixtures/*/; do
            crate=crates/$(basename "$folder")
            if [ -d "$crate" ]; then
              cargo install --locked --path "$crate" --root dist --target-dir target --target "$TARGET"
            fi
          done
      - name: Pack the binaries, and unpack them again
        working-directory: dist
        run: |
          name=binaries-$RUNNER_OS-$RUNNER_ARCH
          mkdir unpacked
          if [ "$RUNNER_OS" = Windows ]; then
            (cd bin && 7z a "../$name.zip" ./*)
            7z x "$name.zip" -ounpacked
          else
            (cd bin && tar -czf "../$name.tar.gz" ./*)
            tar -xzf "$name.tar.gz" -C unpacked
          fi
      - name: Solve cases, and hunt Python and C++, with what was unpacked
        run: cargo run --locked -p testkit --bin smoke -- dist/unpacked
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/binaries-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, binaries]
    runs-on: ubuntu-24.04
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
