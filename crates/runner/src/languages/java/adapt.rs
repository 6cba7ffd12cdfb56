//! Reads and edits a Java source. Every line keeps its number.

use std::ops::Range;

use crate::{
    Obstacle,
    syntax::{Code, Edit, regex},
};

/// The calls whose first argument may name a file, and the hook that this argument goes through.
const OPENERS: [(&str, &str); 5] = [
    (
        r"new\s+(?:java\.io\.)?(FileInputStream|FileReader|RandomAccessFile)",
        "read",
    ),
    (
        r"new\s+(?:java\.\w+\.)?(FileOutputStream|FileWriter|PrintStream|PrintWriter)",
        "write",
    ),
    (r"new\s+(?:java\.util\.)?(Scanner)", "scan"),
    (
        r"(Files|FileChannel)\s*\.\s*(?:read\w+|lines|newBufferedReader|newInputStream|open)",
        "read",
    ),
    (
        r"(Files)\s*\.\s*(?:write\w*|newBufferedWriter|newOutputStream)",
        "write",
    ),
];

/// Which class to run, and how that differs from what the judge wants.
pub(super) struct Layout {
    /// With its package.
    pub(super) main_class: String,
    pub(super) obstacles: Vec<Obstacle>,
}

/// A class at the top level.
struct Class<'a> {
    name: &'a str,
    line: usize,
    public: Option<Range<usize>>,
    has_main: bool,
}

impl Layout {
    pub(super) fn of(code: &Code<'_>) -> Self {
        let mut obstacles = Vec::new();
        let mut main_class = String::new();
        if let Some(package) = regex(r"\bpackage\s([^;]*);").captures(&code.bare)
            && let Some(whole) = package.get(0)
        {
            obstacles.push(Obstacle::new("package", code.line_of(whole.start()), ""));
            main_class = package[1].split_whitespace().chain(["."]).collect();
        }

        let classes = classes(code);
        let holders = classes.iter().filter(|class| class.has_main);
        let holder = holders.min_by_key(|class| (class.name != "Main", class.public.is_none()));
        let holder = holder.map_or("Main", |class| class.name);
        main_class += holder;
        for class in &classes {
            if class.name != "Main" && (class.name == holder || class.public.is_some()) {
                obstacles.push(Obstacle::new("class-name", class.line, class.name));
            }
        }
        Self {
            main_class,
            obstacles,
        }
    }
}

fn classes<'a>(code: &'a Code<'_>) -> Vec<Class<'a>> {
    let declaration = regex(
        r"(\bpublic\s+)?(?:(?:final|abstract|strictfp|sealed)\s+)*\b(?:class|interface|enum|record)\s+([^\s{<(]+)[^{;]*\{",
    );
    let main = regex(r"\bvoid\s+main\s*\(");
    let mut classes = Vec::new();
    for found in declaration.captures_iter(&code.bare) {
        let (Some(whole), Some(name)) = (found.get(0), found.get(2)) else {
            continue;
        };
        if code.depth(whole.start()) > 0 {
            continue;
        }
        let end = code.find_outside_brackets(whole.end(), b"}");
        let body = &code.bare[whole.end()..end.unwrap_or(code.bare.len())];
        let mut mains = main.find_iter(body);
        classes.push(Class {
            name: name.as_str(),
            line: code.line_of(name.start()),
            public: found.get(1).map(|public| public.range()),
            has_main: mains.any(|main| code.depth(whole.end() + main.start()) == 1),
        });
    }
    classes
}

/// A public class must have its file's name, and the name of our copy is fixed.
pub(super) fn without_public(code: &Code<'_>) -> Vec<Edit> {
    let classes = classes(code)
        .into_iter()
        .filter(|class| class.name != "Main");
    classes
        .filter_map(|class| Some(code.blank(class.public?)))
        .collect()
}

/// Sends files through the hooks, and lets a warm runtime end a loop that never would.
pub(super) fn hooks(code: &Code<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (opener, hook) in OPENERS {
        for call in regex(&format!(r"\b{opener}\s*\(")).captures_iter(&code.bare) {
            let is_users_own = code.has(&format!(r"\bclass\s+{}\b", &call[1]));
            if let Some(whole) = call.get(0).filter(|_| !is_users_own) {
                edits
                    .extend(code.wrap_argument(whole.end(), &format!("coach_runner.Hooks.{hook}")));
            }
        }
    }
    for body in open_ended_loops(code) {
        edits.push((body..body, "coach_runner.Hooks.check();".into()));
    }
    edits
}

/// Where the braced body of each `while`, `do` and `for (;;)` begins.
fn open_ended_loops(code: &Code<'_>) -> Vec<usize> {
    let mut bodies = Vec::new();
    for head in regex(r"\bwhile\s*\(|\bfor\s*\([^;(){}]*;\s*;").find_iter(&code.bare) {
        if let Some(close) = code.find_outside_brackets(head.end(), b")")
            && let Some(body) = code.bare[close + 1..].trim_start().strip_prefix('{')
        {
            bodies.push(code.bare.len() - body.len());
        }
    }
    bodies.extend(
        regex(r"\bdo\s*\{")
            .find_iter(&code.bare)
            .map(|head| head.end()),
    );
    bodies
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
    use crate::Language;

    fn main_class(text: &str) -> String {
        Layout::of(&Code::new(text, Language::Java)).main_class
    }

    #[test]
    fn main_is_preferred_and_then_the_public_class() {
        let class = |head| format!("{head} {{ public static void main(String[] a) {{}} }}\n");
        assert_eq!(
            main_class(&(class("class Old") + &class("class Main"))),
            "Main"
        );
        assert_eq!(
            main_class(&(class("class Old") + &class("public final class 상어"))),
            "상어"
        );
        let nested = format!(
            "package a . b; class Main {{ {} }} {}",
            class("class In"),
            class("class Out")
        );
        assert_eq!(main_class(&nested), "a.b.Out");
    }
}
