//! Reads and edits a Java source. Every line keeps its number.

use std::ops::Range;

use crate::{
    Language, Obstacle, ObstacleId, loops,
    syntax::{Code, Edit, capture, regex},
};

/// The calls whose first argument may name a file to read.
const READS: &str = r"\bnew\s+(java\.io\.)?(FileInputStream|FileReader|RandomAccessFile)|\b(Files|FileChannel)\s*\.\s*(read\w+|lines|newBufferedReader|newInputStream|open)";
const SCANS: &str = r"\bnew\s+(java\.util\.)?Scanner";

/// What would reach a warm JVM itself. `Hooks` has members of the same names.
const SHARED: &str =
    r"\b(java\.\w+\.)?(System\s*(\.|::)\s*exit|FileDescriptor\s*\.\s*(in|out|err))\b";

/// The only `main` that the judge's `java` starts.
const CLASSIC_MAIN: &str = r"\b(public\s[\w\s]*static|static\s[\w\s]*public)\s[\w\s]*void\s+main\s*\([^)]*String[^)]*[\[.]";

/// A class at the top level.
struct Class<'a> {
    name: &'a str,
    line: usize,
    public: Option<Range<usize>>,
    body: Range<usize>,
    /// The line of its own `main`.
    main: Option<usize>,
}

/// The class to run, with its package, and how the source differs from what is wanted.
pub(super) fn layout(code: &Code<'_>) -> (String, Vec<Obstacle>) {
    let mut obstacles = Vec::new();
    let mut main_class = String::new();
    if let Some(package) = capture(r"\bpackage\s([^;]*);", &code.bare) {
        obstacles.push(Obstacle::new(
            ObstacleId::Package,
            code.line_with(r"\bpackage\s"),
            "",
        ));
        main_class = package.split_whitespace().chain(["."]).collect();
    }

    let classes = classes(code);
    let holders = classes.iter().filter(|class| class.main.is_some());
    let holder = holders.min_by_key(|class| (class.name != "Main", class.public.is_none()));
    if let Some(holder) = holder
        && !regex(CLASSIC_MAIN).is_match(&code.bare[holder.body.clone()])
    {
        obstacles.push(Obstacle::new(ObstacleId::JavaMain, holder.main, ""));
    }
    let holder = holder.map_or("Main", |class| class.name);
    for (id, wanted) in [
        (ObstacleId::ClassName, "Main"),
        (ObstacleId::ExamClassName, "Solution"),
    ] {
        for class in &classes {
            if class.name != wanted && (class.name == holder || class.public.is_some()) {
                obstacles.push(Obstacle::new(id, class.line, class.name));
            }
        }
    }
    (main_class + holder, obstacles)
}

fn classes<'a>(code: &'a Code<'_>) -> Vec<Class<'a>> {
    let declaration = regex(
        r"(\bpublic\s+)?(?:(?:final|abstract|strictfp|sealed)\s+)*\b(?:class|interface|enum|record)\s+([^\s{<(]+)[^{;]*\{",
    );
    let mains = code.find_all(r"\b(void|int)\s+main\s*\(");
    let classes = declaration.captures_iter(&code.bare).filter_map(|found| {
        let whole = found.get(0).filter(|it| code.depth(it.start()) == 0)?;
        let name = found.get(2)?;
        let end = code.find_outside_brackets(whole.end(), b"}");
        let body = whole.end()..end.unwrap_or(code.bare.len());
        let is_own = |main: &&Range<usize>| body.contains(&main.start) && code.depth(main.end) == 1;
        Some(Class {
            name: name.as_str(),
            line: code.line_of(name.start()),
            public: found.get(1).map(|public| public.range()),
            main: mains.iter().find(is_own).map(|main| code.line_of(main.end)),
            body,
        })
    });
    classes.collect()
}

/// The text of our copy, with `hooks`, and without the import of each missing module.
pub(super) fn copy(code: &Code<'_>, hooks: &[Edit], obstacles: &[Obstacle]) -> String {
    let mut edits = hooks.to_vec();
    // A public class must have its file's name, and the name of our copy is fixed.
    for class in classes(code).into_iter().filter(|it| it.name != "Main") {
        edits.extend(class.public.map(|public| code.blank(public)));
    }
    for (range, name) in imports(code) {
        let line = code.line_of(range.start);
        if obstacles.contains(&Obstacle::new(ObstacleId::MissingModule, line, &name)) {
            edits.retain(|(edited, _)| !range.contains(&edited.start));
            edits.push(code.blank(range));
        }
    }
    code.edited(edits)
}

/// Sends reading through the hooks, and lets them trace a loop or end one that never would.
pub(super) fn hooks(code: &Code<'_>) -> Vec<Edit> {
    let hook = "coach_runner.Hooks.isAlert && coach_runner.Hooks.round(LINE)";
    let entry = r#"coach_runner.Hooks.isAlert && coach_runner.Hooks.enter("NAME")"#;
    let mut edits = loops::marks(code, Language::Java, hook, Some(entry));
    // They leave alone what names no file, so a class of the user's may have one of these names.
    edits.extend(code.wrap_arguments(READS, "coach_runner.Hooks.read"));
    edits.extend(code.wrap_arguments(SCANS, "coach_runner.Hooks.scan"));
    for member in code.find_all(SHARED) {
        let class = code.bare[member.clone()].trim_end_matches(char::is_alphabetic);
        let class = class.trim_end().trim_end_matches(['.', ':']);
        let end = member.start + class.len();
        edits.push((member.start..end, "coach_runner.Hooks".into()));
    }
    edits
}

/// An `import`: where it is, and what it names.
pub(super) fn imports(code: &Code<'_>) -> Vec<(Range<usize>, String)> {
    let import = regex(r"\bimport\s+(?:static\s+)?([^;\s]+)\s*;");
    let parts = |found: regex_lite::Captures<'_>| Some((found.get(0)?.range(), found[1].into()));
    import.captures_iter(&code.bare).filter_map(parts).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn main_is_preferred_and_then_the_public_class() {
        let main_class = |text: &str| layout(&Code::new(text, Language::Java)).0;
        let class = |head| format!("{head} {{ public static void main(String[] a) {{}} }}\n");
        let after_old = |head| main_class(&(class("class Old") + &class(head)));
        assert_eq!(after_old("class Main"), "Main");
        assert_eq!(after_old("public final class 미로"), "미로");
        let (inner, outer) = (class("class In"), class("class Out"));
        let nested = format!("package a . b; class Main {{ {inner} }} {outer}");
        assert_eq!(main_class(&nested), "a.b.Out");
    }
}
