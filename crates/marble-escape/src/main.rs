//! The `marble-escape` command.

fn main() -> std::process::ExitCode {
    marble_escape::run()
}
