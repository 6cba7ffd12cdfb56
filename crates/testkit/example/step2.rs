//! The command at its second step.

mod generate;
mod solve;

fn main() -> std::process::ExitCode {
    coach::run_judge::<solve::MazeWalk>()
}
