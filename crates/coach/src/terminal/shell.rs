//! Commands that a report suggests, written so that they are right as typed.

use std::{env, fs};

use itertools::Itertools;

/// The kind of shell that the user will paste into.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Syntax {
    Posix,
    PowerShell,
    Cmd,
}

/// The line that runs the program `name`, which is this one, with `arguments`.
pub(crate) fn command_line(name: &str, arguments: &[&str]) -> String {
    // Git Bash sets MSYSTEM. Of the shells of Windows, only cmd sets PROMPT.
    let shell = if !cfg!(windows) || env::var_os("MSYSTEM").is_some() {
        Syntax::Posix
    } else if env::var_os("PROMPT").is_some() {
        Syntax::Cmd
    } else {
        Syntax::PowerShell
    };
    shell.line(&program(name), arguments)
}

/// `name` if that finds this very program, as after `cargo install`. Else the path that started it.
fn program(name: &str) -> String {
    let on_path = which::which(name)
        .ok()
        .and_then(|it| fs::canonicalize(it).ok());
    let running = env::current_exe().and_then(fs::canonicalize).ok();
    match env::args_os().next() {
        Some(typed) if on_path != running => typed.to_string_lossy().into(),
        _ => name.into(),
    }
}

impl Syntax {
    fn line(self, program: &str, arguments: &[&str]) -> String {
        let quoted = self.quote(program);
        // To PowerShell a quoted name is only a string, unless `&` calls it.
        let is_string = self == Self::PowerShell && quoted != program;
        let call = if is_string { "& " } else { "" };
        let arguments = arguments.iter().map(|word| self.quote(word)).join(" ");
        format!("{call}{quoted} {arguments}")
    }

    /// The crate's quoting for Windows is that of a program's arguments, and leaves `&`, `%` and
    /// `$` to the shell. So those two shells are served here.
    fn quote(self, word: &str) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./:+\\".contains(c);
        match self {
            Self::Posix => shell_escape::unix::escape(word.into()).into(),
            _ if !word.is_empty() && word.chars().all(is_plain) => word.into(),
            // Even inside quotes cmd expands `%NAME%`, so a `%` is escaped outside them.
            Self::Cmd => format!("\"{}\"", word.replace('"', "\"\"").replace('%', "\"^%\"")),
            // Double quotes suit both shells, in case we mistook one for the other. PowerShell
            // takes curly quotes for straight ones.
            Self::PowerShell => {
                let escape = |c: char| if "$`\"“”„".contains(c) { "`" } else { "" };
                let escaped = word.chars().map(|c| format!("{}{c}", escape(c))).join("");
                format!("\"{escaped}\"")
            }
        }
    }
}

#[test]
fn quoted_words_stay_text() {
    let line = |shell: Syntax| shell.line("my maze", &["a.py", "a&b $(x) %PATH%"]);
    assert_eq!(line(Syntax::Posix), "'my maze' a.py 'a&b $(x) %PATH%'");
    assert_eq!(
        line(Syntax::PowerShell),
        r#"& "my maze" a.py "a&b `$(x) %PATH%""#
    );
    assert_eq!(
        line(Syntax::Cmd),
        r#""my maze" a.py "a&b $(x) "^%"PATH"^%"""#
    );
}
