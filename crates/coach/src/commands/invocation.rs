//! Finds out how the user calls this program, for the commands that it suggests.

use std::{env, fs};

use crate::{
    Puzzle,
    views::shell::{Invocation, Syntax},
};

pub(super) fn invocation<P: Puzzle>(puzzle: &P) -> Invocation {
    Invocation {
        syntax: syntax(),
        program: program(P::NAME),
        options: puzzle.options(),
    }
}

fn syntax() -> Syntax {
    // Git Bash sets MSYSTEM. Of the shells of Windows, only cmd sets PROMPT.
    if !cfg!(windows) || env::var_os("MSYSTEM").is_some() {
        Syntax::Posix
    } else if env::var_os("PROMPT").is_some() {
        Syntax::Cmd
    } else {
        Syntax::PowerShell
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
