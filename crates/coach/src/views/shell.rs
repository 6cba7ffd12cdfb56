//! Commands that a report suggests, written so that they are right as typed.

use itertools::Itertools;

use super::terminal::printable;

/// The kind of shell that the user will paste into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Posix,
    PowerShell,
    Cmd,
}

/// How the user calls this program.
#[derive(Clone, Debug)]
pub(crate) struct Invocation {
    pub(crate) syntax: Syntax,
    /// Its name, or its path if the name alone would not find it.
    pub(crate) program: String,
    /// The problem's own options.
    pub(crate) options: Vec<String>,
}

impl Invocation {
    /// The line that runs `subcommand` with `arguments`.
    pub(crate) fn line(&self, subcommand: &str, arguments: &[impl AsRef<str>]) -> String {
        let mut program = self.syntax.quote(&self.program);
        // To PowerShell a quoted name is only a string, unless `&` calls it.
        if self.syntax == Syntax::PowerShell && program != self.program {
            program.insert_str(0, "& ");
        }
        let options = self.options.iter().map(String::as_str);
        let words = [subcommand]
            .into_iter()
            .chain(options)
            .chain(arguments.iter().map(AsRef::as_ref));
        format!(
            "{program} {}",
            words.map(|word| self.syntax.quote(word)).join(" ")
        )
    }
}

impl Syntax {
    fn quote(self, word: &str) -> String {
        let word = printable(word).replace('\n', "\\n");
        let is_safe = |c: char| {
            c.is_alphanumeric() || "-_./:+".contains(c) || c == '\\' && self != Self::Posix
        };
        if !word.is_empty() && word.chars().all(is_safe) {
            return word;
        }
        match self {
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            // Even inside quotes cmd expands `%NAME%`, so a `%` is escaped outside them.
            Self::Cmd => format!("\"{}\"", word.replace('"', "\"\"").replace('%', "\"^%\"")),
            // Double quotes suit both shells of Windows, in case we mistook one for the other.
            Self::PowerShell if !word.contains(['$', '`', '"', '“', '”', '„']) => {
                format!("\"{word}\"")
            }
            Self::PowerShell => {
                let mut quoted = String::from('\'');
                for c in word.chars() {
                    // PowerShell takes curly quotes for straight ones. Any of them is doubled.
                    if "'‘’‚‛".contains(c) {
                        quoted.push(c);
                    }
                    quoted.push(c);
                }
                quoted + "'"
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_words_stay_text() {
        assert_eq!(Syntax::Posix.quote("풀이/a.cpp"), "풀이/a.cpp");
        assert_eq!(Syntax::Posix.quote("it's $(x).py"), r"'it'\''s $(x).py'");
        assert_eq!(
            Syntax::PowerShell.quote("it's ’$(x).py"),
            "'it''s ’’$(x).py'"
        );
        assert_eq!(
            Syntax::PowerShell.quote(r"내 풀이\a.py"),
            r#""내 풀이\a.py""#
        );
        assert_eq!(
            Syntax::Cmd.quote("a&b %PATH%.py"),
            r#""a&b "^%"PATH"^%".py""#
        );
    }

    #[test]
    fn powershell_calls_a_quoted_program() {
        let line = |syntax| {
            let program = r"C:\My Tools\taxi.exe".into();
            Invocation {
                syntax,
                program,
                options: Vec::new(),
            }
            .line("explain", &["case.txt"])
        };
        assert_eq!(
            line(Syntax::PowerShell),
            r#"& "C:\My Tools\taxi.exe" explain case.txt"#
        );
        assert_eq!(
            line(Syntax::Cmd),
            r#""C:\My Tools\taxi.exe" explain case.txt"#
        );
    }
}
