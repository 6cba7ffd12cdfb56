//! The `taxi` command.

fn main() -> std::process::ExitCode {
    taxi::run()
}
