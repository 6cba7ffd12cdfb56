#![doc = include_str!("../README.md")]

mod commands;
mod hunts;
mod inputs;
mod timing;

use std::{io, process::Command};

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Cli {
    #[arg(default_values = ["commands", "hunts", "searches"])]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Commands,
    Hunts,
    Searches,
}

fn main() -> io::Result<()> {
    let Cli { parts } = Cli::parse();
    // This comes first, since on Linux a child's peak memory starts from its parent's.
    if parts.contains(&Part::Commands) {
        commands::run()?;
    }
    if parts.contains(&Part::Hunts) {
        hunts::run();
    }
    let searches = ["bench", "-p", "gridcore", "--bench", "searches"];
    if parts.contains(&Part::Searches) && !Command::new("cargo").args(searches).status()?.success()
    {
        return Err(io::Error::other("the searches failed"));
    }
    Ok(())
}
