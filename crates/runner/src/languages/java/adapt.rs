//! Reads and edits a Java source. Every line keeps its number.

use std::ops::Range;

use crate::{
    Language, Obstacle, loops,
    syntax::{Code, Edit, capture, regex},
};

/// The calls whose first argument may name a file to read: the class, the call, and the hook for it.
const OPENERS: [(&str, &str, &str); 3] = [
    ("FileInputStream|FileReader|RandomAccessFile", "new", "read"),
    ("Scanner", "new", "scan"),
    (
        "Files|FileChannel",
        r"read\w+|lines|newBufferedReader|newInputStream|open",
        "read",
    ),
];

/// What would reach a warm JVM itself. `Hooks` has members of the same names.
const SHARED: &str = r"\b((?:java\.\w+\.)?(?:System|FileDescriptor))\s*(?:\.|::)\s*(\w+)";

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
        obstacles.push(Obstacle::new("package", code.line_with(r"\bpackage\s"), ""));
        main_class = package.split_whitespace().chain(["."]).collect();
    }

    let classes = classes(code);
    let holders = classes.iter().filter(|class| class.main.is_some());
    let holder = holders.min_by_key(|class| (class.name != "Main", class.public.is_none()));
    if let Some(holder) = holder
        && !regex(CLASSIC_MAIN).is_match(&code.bare[holder.body.clone()])
    {
        obstacles.push(Obstacle::new("java-main", holder.main, ""));
    }
    let holder = holder.map_or("Main", |class| class.name);
    for (id, wanted) in [("class-name", "Main"), ("exam-class-name", "Solution")] {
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

/// A public class must have its file's name, and the name of our copy is fixed.
pub(super) fn without_public(code: &Code<'_>) -> Vec<Edit> {
    let mut classes = classes(code);
    classes.retain(|class| class.name != "Main");
    let publics = classes.into_iter().filter_map(|class| class.public);
    publics.map(|public| code.blank(public)).collect()
}

/// Sends reading through the hooks, and lets them trace a loop or end one that never would.
pub(super) fn hooks(code: &Code<'_>) -> Vec<Edit> {
    let hook = "coach_runner.Hooks.isAlert && coach_runner.Hooks.round(LINE)";
    let mut edits = loops::marks(code, Language::Java, hook);
    for (class, method, hook) in OPENERS {
        let call = match method {
            "new" => format!(r"\bnew\s+(java\.\w+\.)?({class})"),
            _ => format!(r"\b({class})\s*\.\s*({method})"),
        };
        if !code.has(&format!(r"\bclass\s+({class})\b")) {
            edits.extend(code.wrap_arguments(&call, &format!("coach_runner.Hooks.{hook}")));
        }
    }
    for found in regex(SHARED).captures_iter(&code.bare) {
        let is_descriptor = found[1].ends_with("Descriptor") && found[2] != *"new";
        if let Some(class) = found
            .get(1)
            .filter(|_| is_descriptor || found[2] == *"exit")
        {
            edits.push((class.range(), "coach_runner.Hooks".into()));
        }
    }
    edits
}

/// An `import`: where it is, and what it names.
pub(super) fn imports(code: &Code<'_>) -> Vec<(Range<usize>, String)> {
    let import = regex(r"\bimport\s+(?:static\s+)?([^;\s]+)\s*;");
    let found = import.captures_iter(&code.bare);
    found
        .filter_map(|import| Some((import.get(0)?.range(), import[1].into())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn main_class(text: &str) -> String {
        layout(&Code::new(text, Language::Java)).0
    }

    #[test]
    fn main_is_preferred_and_then_the_public_class() {
        let class = |head| format!("{head} {{ public static void main(String[] a) {{}} }}\n");
        let after_old = |head| main_class(&(class("class Old") + &class(head)));
        assert_eq!(after_old("class Main"), "Main");
        assert_eq!(after_old("public final class 상어"), "상어");
        let (inner, outer) = (class("class In"), class("class Out"));
        let nested = format!("package a . b; class Main {{ {inner} }} {outer}");
        assert_eq!(main_class(&nested), "a.b.Out");
    }
}
