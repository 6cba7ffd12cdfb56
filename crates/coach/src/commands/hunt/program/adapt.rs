//! Changes our copy of a source so that it runs here, and notes what the judge would have refused.
//! Lines keep their numbers, so that messages still point into the user's file.

use std::ops::Range;

use regex_lite::Regex;

use super::language::Language;
use crate::hunt::scratch::{INPUT, OUTPUT};

type Edit = (Range<usize>, String);

pub(super) fn source(text: &str, language: Language, notes: &mut Vec<String>) -> String {
    let code = Code::new(text, language);
    let mut edits = file_names(&code, notes);
    match language {
        Language::Java => edits.extend(java_names(&code, notes)),
        Language::C | Language::Cpp => {
            if let Some(call) = regex(r"\b(scanf|freopen|fopen)_s\s*\(").captures(&code.bare)
                && let Some(whole) = call
                    .get(0)
                    .filter(|whole| !code.is_conditional(whole.start()))
            {
                let (line, plain) = (code.line_of(whole.start()), &call[1]);
                notes.push(format!(
                    "Line {line} calls {plain}_s, which the judge's compiler lacks. Use {plain}."
                ));
            }
        }
        Language::Python => {
            // The copy is UTF-8, whatever the original declared.
            let declared = regex(r"\A(?:.*\n)?[ \t]*#.*?coding[:=][ \t]*([-\w.]+)").captures(text);
            edits.extend(
                declared
                    .and_then(|line| line.get(1))
                    .map(|name| (name.range(), "utf-8".into())),
            );
        }
        Language::Rust | Language::JavaScript { .. } => {}
    }
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = text.to_owned();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// A source, with its comments and strings told from the rest.
struct Code<'a> {
    text: &'a str,
    /// The same bytes, with comments and strings as spaces.
    bare: String,
    /// The insides of the strings.
    strings: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    fn new(text: &'a str, language: Language) -> Self {
        let comments = match language {
            Language::Python => r#"#.*|(?s:""".*?"""|'''.*?''')"#,
            _ => r"//.*|(?s:/\*.*?\*/)",
        };
        let tokens = regex(&format!(
            r#"{comments}|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'"#
        ));
        let (mut bare, mut strings) = (String::with_capacity(text.len()), Vec::new());
        for token in tokens.captures_iter(text) {
            let Some(whole) = token.get(0) else { continue };
            bare += &text[bare.len()..whole.start()];
            bare.extend(
                whole
                    .as_str()
                    .bytes()
                    .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
            );
            strings.extend(token.get(1).or(token.get(2)).map(|inside| inside.range()));
        }
        bare += &text[bare.len()..];
        Self {
            text,
            bare,
            strings,
        }
    }

    fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// The statement, or the line, that holds `offset`.
    fn statement(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.bare.split_at(offset);
        let start = before.rfind([';', '\n']).map_or(0, |end| end + 1);
        start..offset + after.find([';', '\n']).unwrap_or(after.len())
    }

    /// Whether `offset` is inside an `#if`, which most likely keeps it from the judge.
    fn is_conditional(&self, offset: usize) -> bool {
        let count = |directive| {
            regex(&format!(r"(?m)^\s*#\s*{directive}"))
                .find_iter(&self.bare[..offset])
                .count()
        };
        count("if") > count("endif")
    }

    /// How many braces are open at `offset`.
    fn depth(&self, offset: usize) -> usize {
        let count = |brace| self.bare[..offset].matches(brace).count();
        count('{').saturating_sub(count('}'))
    }
}

/// Points each file that the program opens at the run's own input or output.
fn file_names(code: &Code<'_>, notes: &mut Vec<String>) -> Vec<Edit> {
    let opener = regex(
        r"(open|open_s|stream\s+\w+|File(Input|Output)?(Stream|Reader|Writer)?|FileSync)\s*\(\s*(&\w+\s*,\s*)?r?\s*$",
    );
    let data_file = regex(r"(?i)^[^/].*\.(txt|in|inp)$");
    let writes = regex(r#"stdout|ofstream|Output|Writer|PrintStream|write|["'][wa][bt+]*["']"#);
    let offers_stdin = code
        .strings
        .iter()
        .any(|string| &code.text[string.clone()] == "/dev/stdin");

    let mut edits = Vec::new();
    for string in &code.strings {
        let (name, statement) = (&code.text[string.clone()], code.statement(string.start));
        if name.starts_with("/dev/") {
            edits.extend(
                (cfg!(windows) && name == "/dev/stdin").then(|| (string.clone(), INPUT.into())),
            );
            continue;
        }
        let is_file =
            data_file.is_match(name) || opener.is_match(&code.bare[statement.start..string.start]);
        let statement = &code.text[statement];
        if !is_file || statement.contains("stderr") {
            continue;
        }
        let (ours, stream) = if writes.is_match(statement) {
            (OUTPUT, "output")
        } else {
            (INPUT, "input")
        };
        edits.push((string.clone(), ours.into()));
        if !offers_stdin && !code.is_conditional(string.start) {
            notes.push(format!(
                "Line {} opens the file {name}, which the judge does not have. Use standard {stream} before you submit.",
                code.line_of(string.start)
            ));
        }
    }
    edits
}

/// Drops the package, and calls the class that holds `main` `Main`.
fn java_names(code: &Code<'_>, notes: &mut Vec<String>) -> Vec<Edit> {
    let blank = |range: Range<usize>| (range.clone(), code.text[range].matches('\n').collect());
    let mut edits = Vec::new();
    if let Some(package) = regex(r"\bpackage\s[^;]*;").find(&code.bare) {
        let line = code.line_of(package.start());
        notes.push(format!(
            "Line {line} names a package, which the judge does not allow. Remove it."
        ));
        edits.push(blank(package.range()));
    }

    let Some(main) = regex(r"\bvoid\s+main\s*\(").find(&code.bare) else {
        return edits;
    };
    let declarations =
        regex(r"(\bpublic\s+)?(?:final\s+|abstract\s+)*\b(?:class|interface|enum)\s+([^\s{<]+)");
    let mut holder = None;
    for class in declarations.captures_iter(&code.bare) {
        let Some(name) = class.get(2).filter(|name| code.depth(name.start()) == 0) else {
            continue;
        };
        // A public class must have its file's name.
        edits.extend(class.get(1).map(|public| blank(public.range())));
        holder = Some(name.as_str())
            .filter(|_| name.start() < main.start())
            .or(holder);
    }
    if let Some(holder) = holder.filter(|&holder| holder != "Main") {
        notes.push(format!(
            "The class is called {holder}, and the judge runs only Main. Rename it."
        ));
        let is_separator = |c: char| !(c.is_alphanumeric() || c == '_' || c == '$');
        for word in code
            .bare
            .split(is_separator)
            .filter(|&word| word == holder || word == "Main")
        {
            let start = word.as_ptr().addr() - code.bare.as_ptr().addr();
            edits.push((
                start..start + word.len(),
                if word == holder { "Main" } else { "Main_" }.into(),
            ));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(text: &str, language: Language) -> (String, usize) {
        let mut notes = Vec::new();
        (source(text, language, &mut notes), notes.len())
    }

    #[test]
    fn opened_files_become_the_runs_own() {
        let text = r#"freopen("../in/a", "r", stdin); freopen("답.txt", "w", stdout);"#;
        let ours = r#"freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);"#;
        assert_eq!(adapted(text, Language::Cpp), (ours.into(), 2));
        let text = "sys.stdin = open('data', 'rt', encoding='utf-8')";
        assert_eq!(
            adapted(text, Language::Python),
            (text.replace("data", "input.txt"), 1)
        );
    }

    #[test]
    fn what_the_judge_never_sees_gets_no_note() {
        for (text, language) in [
            (
                "// freopen(\"a.txt\", \"r\", stdin);\n/* scanf_s(\"\"); */",
                Language::Cpp,
            ),
            (
                "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif",
                Language::Cpp,
            ),
            (
                "# sys.stdin = open('a.txt')\nrows = open(0).read().split('\\n')",
                Language::Python,
            ),
        ] {
            assert_eq!(adapted(text, language), (text.into(), 0));
        }
    }

    #[test]
    fn the_java_class_with_main_becomes_main() {
        let text = "package 백준.a;\nclass Fish {}\npublic class 상어 { // 상어\n\
                    static class Node {}\npublic static void main(String[] a) { new 상어(); } }";
        let ours = "\nclass Fish {}\nclass Main { // 상어\n\
                    static class Node {}\npublic static void main(String[] a) { new Main(); } }";
        assert_eq!(adapted(text, Language::Java), (ours.into(), 2));
    }
}
