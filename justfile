# Every line here means the same to `sh` and to `cmd`.
set windows-shell := ["cmd.exe", "/c"]

problems := "--workspace --exclude testkit --exclude bench"
npm := "npm --prefix crates/testkit/browser"

# List the recipes
default:
    @just --list --unsorted

# Run all tests that need no browser
test:
    cargo test --workspace

# Run the tests that `test` leaves out or only samples, since they are slow
exhaustive:
    cargo test --workspace --tests -- --ignored --skip search_for_

# Run the tests, then accept or reject each changed snapshot
review: _insta
    cargo insta test --workspace --review

# Fail on a snapshot that has changed, or that has lost its fixture
snapshots: _insta
    cargo insta test --workspace --check --unreferenced reject

# Check the formatting, clippy and the docs
lint $RUSTDOCFLAGS="-D warnings": (_need "cargo fmt --version" "rustup component add rustfmt") (_need "cargo clippy --version" "rustup component add clippy")
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- -D warnings
    cargo doc --workspace --no-deps --document-private-items

# Test the page in Chromium, and once in Firefox
browser: _pages
    {{ npm }} test

# Make the README's picture of the page
picture: _pages
    {{ npm }} run picture

# Build for Windows and try the binaries under Wine
[linux]
windows:
    crates/testkit/windows/run

# Run the tests with a current Node, Python and JDK, with Clang as `g++`, and with MinGW 15 under Wine
[linux]
toolchains:
    crates/testkit/toolchains

# Time the `commands` beside C++, whole `hunts`, the `searches` beside `pathfinding`, or all
bench *parts:
    cargo build --release {{ problems }}
    cargo run --release -p bench -- {{ parts }}

# Measure `hunt` on faulty programs; words such as `taxi .cpp triple` choose among them
scorecard *words:
    cargo build --release {{ problems }}
    cargo run --release -p testkit -- {{ words }}

# Find the pairs that a problem's checklist lacks, for the given situations or for all
twins problem *$SITUATION:
    cargo test -p {{ problem }} --lib -- --ignored --nocapture --test-threads 1 search_for_twins

# Find the cases that break a program which keeps something in too little room
room problem:
    cargo test --release -p {{ problem }} --test room -- --ignored --nocapture

# Fuzz the three readers, starting from the fixtures
fuzz seconds="300": (_need "cargo fuzz --version" "cargo install --locked cargo-fuzz")
    cargo fuzz run --fuzz-dir crates/testkit/fuzz --sanitizer none reader crates/testkit/fuzz/corpus fixtures -- -max_total_time={{ seconds }} -max_len=1000 -timeout=5

_insta: (_need "cargo insta --version" "cargo install --locked cargo-insta")

_pages: (_need "npm --version" "install Node.js 20 or later")
    cargo build {{ problems }}
    {{ npm }} ci --no-audit --no-fund

_need probe remedy:
    @{{ probe }} || (echo This recipe needs a tool that is missing. To get it: {{ remedy }} && exit 1)
