#![doc = include_str!("../README.md")]

mod commands;
mod hunts;
mod inputs;
mod timing;

use std::{env, io, process::Command};

use itertools::Itertools;

/// `commands` comes first, since on Linux a child's peak memory starts from its parent's.
const PARTS: [&str; 3] = ["commands", "hunts", "searches"];

fn main() -> io::Result<()> {
    let words = env::args().skip(1).collect_vec();
    if let Some(word) = words.iter().find(|word| !PARTS.contains(&word.as_str())) {
        let parts = PARTS.join(", ");
        return Err(io::Error::other(format!("{word} is none of {parts}")));
    }
    let is_wanted = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    if is_wanted("commands") {
        commands::run()?;
    }
    if is_wanted("hunts") {
        hunts::run();
    }
    if is_wanted("searches") {
        run_to_end(Command::new("cargo").args(["bench", "-p", "gridcore", "--bench", "searches"]))?;
    }
    Ok(())
}

/// Runs a tool with its output in view. It is an error if the tool fails.
fn run_to_end(command: &mut Command) -> io::Result<()> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("{command:?}: {status}"))),
        Err(error) => Err(io::Error::other(format!("{command:?}: {error}"))),
    }
}
