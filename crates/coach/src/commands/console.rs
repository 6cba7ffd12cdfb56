//! Who is reading, in which language, and standard error.
//!
//! `--lang` decides. Without it, a terminal and a page follow the system's language, and all that
//! a script may read stays English.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use crate::language::Lang;

#[derive(Clone, Copy)]
pub(crate) struct Console {
    /// The value of `--lang`.
    pub(crate) chosen: Option<Lang>,
}

impl Console {
    pub(crate) fn stdout_lang(self) -> Lang {
        self.lang(io::stdout().is_terminal())
    }

    pub(crate) fn stderr_lang(self) -> Lang {
        self.lang(io::stderr().is_terminal())
    }

    pub(crate) fn page_lang(self) -> Lang {
        self.lang(true)
    }

    /// For JSON, and for text that goes into a file.
    pub(crate) fn script_lang(self) -> Lang {
        self.lang(false)
    }

    /// Writes a line to standard error. If that fails there is nowhere left to say so.
    pub(crate) fn tell(self, line: impl Display) {
        let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
    }

    fn lang(self, is_for_a_person: bool) -> Lang {
        match self.chosen {
            Some(lang) => lang,
            None if is_for_a_person && system_is_korean() => Lang::Ko,
            None => Lang::En,
        }
    }
}

fn system_is_korean() -> bool {
    sys_locale::get_locale().is_some_and(|tag| tag.split('-').next() == Some("ko"))
}
