//! What a source tells without being built or run.

use std::path::{Path, PathBuf};

use crate::{Error, Language, needs, source::Source, syntax::Code};

const READS_INPUT: &str =
    r"(?i)stdin|scanf|getchar|read_?(line|file)|\b(cin|input|open|read|System\s*\.\s*in)\b";
const PRINTS: &str = r"(?i)print|puts|cout|write|console\s*\.\s*log";

/// What was read in a source and its helpers.
pub struct Reading {
    /// The source, with `\n` at the end of every line.
    pub text: String,
    /// The user's other files that it may need.
    pub helpers: Vec<PathBuf>,
    /// Whether it has a `main` if its language needs one, reads input and prints.
    pub is_a_whole_program: bool,
    /// The first name that it uses and that no solution needs. Such a source may do harm if it is run.
    pub excess: Option<String>,
}

impl Reading {
    /// Reads the `source`, and the helpers that it names.
    pub fn of(source: &Path) -> Result<Self, Error> {
        let source = Source::read(source)?;
        let all_text = source.all_text();
        let code = Code::new(&all_text, source.language);
        let needs_main = !matches!(source.language, Language::Python | Language::JavaScript);
        let has_main = Code::new(&source.text, source.language).has(r"\bmain\s*\(");
        Ok(Self {
            is_a_whole_program: (has_main || !needs_main)
                && code.has(READS_INPUT)
                && code.has(PRINTS),
            excess: needs::first_excess(&source),
            helpers: source.helpers.into_iter().map(|it| it.path).collect(),
            text: source.text,
        })
    }
}
