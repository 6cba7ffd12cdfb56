//! The command at its first step.

mod solve;

fn main() -> std::process::ExitCode {
    coach::run_solver::<solve::MazeWalk>()
}
