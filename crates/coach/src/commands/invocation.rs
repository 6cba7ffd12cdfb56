//! Finds out how the user calls this program, for the commands that it suggests.

use std::{env, fs};

use crate::{
    Puzzle,
    views::shell::{Invocation, Shell},
};

pub(super) fn invocation<P: Puzzle>(puzzle: &P) -> Invocation {
    Invocation {
        shell: shell(),
        program: program(P::NAME),
        options: puzzle.options(),
    }
}

fn shell() -> Shell {
    // Git Bash sets MSYSTEM. Of the shells of Windows, only cmd sets PROMPT.
    if !cfg!(windows) || env::var_os("MSYSTEM").is_some() {
        Shell::Posix
    } else if env::var_os("PROMPT").is_some() {
        Shell::Cmd
    } else {
        Shell::PowerShell
    }
}

/// `name` if that finds this very program, as after `cargo install`. Else the path that started it.
fn program(name: &str) -> String {
    let on_path = which::which(name)
        .ok()
        .and_then(|path| fs::canonicalize(path).ok());
    let running = env::current_exe().and_then(fs::canonicalize).ok();
    match env::args_os().next() {
        Some(typed) if on_path != running => typed.to_string_lossy().into(),
        _ => name.into(),
    }
}
