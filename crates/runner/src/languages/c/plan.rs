//! One way to compile a source, starting from what can be seen in it.

use crate::{
    Error, Language, Obstacle, ObstacleId,
    process::Scratch,
    source::Source,
    syntax::{Code, capture, regex},
};

/// Headers that a Visual Studio project has and the judge does not, and what stands in for them.
const WINDOWS_ONLY: &str =
    r"(?i)^(stdafx|pch|targetver|sdkddkver|tchar|conio|windows|crtdbg|intrin)\.h$";
const STAND_IN: &str = include_str!("../../../support/c/windows_only.h");

/// The parts of GCC's `<bits/stdc++.h>`, which the judge has and Apple's and Microsoft's compilers lack.
const LIBRARY: &str = "algorithm any array bit bitset cassert cctype cerrno cfloat charconv chrono \
    cinttypes climits cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque \
    exception forward_list fstream functional iomanip iostream iterator limits list locale map \
    memory new numeric optional queue random ranges ratio regex set span sstream stack stdexcept \
    string string_view tuple type_traits typeinfo unordered_map unordered_set utility valarray \
    variant vector";
const GNU_HELPERS: &str = include_str!("../../../support/c/gnu.h");

const VISUAL_C: &str =
    r"\b((?:[fs]?scanf|[fs]?printf|fopen|freopen|gets|strcpy|strcat|strtok|memcpy)_s)\s*\(";

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub(super) text: String,
    /// Directives that come before the source.
    pub(super) prelude: String,
    /// The parts of `hooks.h` to switch on.
    pub(super) hooks: Vec<&'static str>,
    /// In place of the usual one, such as `gnu++14`.
    pub(super) standard: Option<&'static str>,
    /// With spaces between them.
    pub(super) flags: String,
    /// An index into the compiler's ways to link.
    pub(super) linking: usize,
    pub(super) obstacles: Vec<Obstacle>,
}

impl Plan {
    /// Also writes the stand-ins for headers that this machine may lack.
    pub(super) fn new(source: &Source, scratch: &Scratch) -> Result<Self, Error> {
        let code = Code::new(&source.text, source.language);
        let mut plan = Self::default();
        let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
        let library: String = LIBRARY.split(' ').map(include).collect();
        // GCC takes a folder for only one place in its search, so there is one for each.
        for place in ["fallback", "instead"] {
            scratch.write(
                &format!("{place}/bits/stdc++.h"),
                &(library.clone() + GNU_HELPERS),
            )?;
        }
        for directive in code.find_all(r"#[ \t]*include") {
            let name = capture(r#"\A\s*["<]([^">\n]+)"#, &code.text[directive.end..]);
            let name = name.unwrap_or_default();
            if regex(WINDOWS_ONLY).is_match(&name) {
                // The real `getch` would wait for a key, so Windows gets that stand-in too.
                let is_conio = name.eq_ignore_ascii_case("conio.h");
                let place = if is_conio { "first" } else { "fallback" };
                scratch.write(&format!("{place}/{name}"), STAND_IN)?;
                plan.note(ObstacleId::MissingHeader, &code, directive.start, &name);
            } else if let Some(helper) = source.helpers.iter().find(|it| name.ends_with(&it.copy)) {
                plan.note(
                    ObstacleId::OtherSourceFile,
                    &code,
                    directive.start,
                    helper.name(),
                );
            }
        }
        for call in code.find_all(VISUAL_C) {
            let name = code.bare[call.clone()].trim_end_matches(['(', ' ', '\t', '\n']);
            if !code.has(&format!(r"\b(define|int|void|errno_t)\s+{name}\b")) {
                plan.note(ObstacleId::VisualCFunction, &code, call.start, name);
            }
        }
        for helper in &source.helpers {
            let heading = format!("#line 1 \"{}\"\n", helper.name());
            scratch.write(&helper.copy, &(heading + &helper.text))?;
        }
        plan.text.clone_from(&source.text);
        if source.takes_hooks {
            plan.hooks = hooks_for(source);
            plan.text = plan.adapted(&code, source.language);
        }
        Ok(plan)
    }

    /// Notes an obstacle once, unless it is inside an `#if`, which most likely keeps it from the judge.
    fn note(&mut self, id: ObstacleId, code: &Code<'_>, offset: usize, name: &str) {
        let count = |directive| {
            let pattern = regex(&format!(r"(?m)^[ \t]*#[ \t]*{directive}"));
            pattern.find_iter(&code.bare[..offset]).count()
        };
        if count("if") <= count("endif") && self.obstacles.iter().all(|it| it.name != name) {
            let line = code.line_of(offset);
            self.obstacles.push(Obstacle::new(id, line, name));
        }
    }

    /// The source, with a `main` that exits with 0 where it would return no value, and with a hook
    /// for its buffer.
    fn adapted(&mut self, code: &Code<'_>, language: Language) -> String {
        let mut edits = code.wrap_arguments(r"\bsync_with_stdio", "coach_is_synced");
        for head in code.find_all(r"\b(void\s+)?(_t)?main\s*\([^)]*\)\s*\{") {
            let is_void = code.bare[head.clone()].starts_with("void");
            if is_void {
                self.note(ObstacleId::VoidMain, code, head.start, "");
                edits.push((head.start..head.start + "void".len(), "int".into()));
            }
            let end = code.find_outside_brackets(head.end, b"}").unwrap_or(0);
            for found in code.find_all(r"\breturn\s*;") {
                // Elsewhere in C++ it is an error, or belongs to a closure.
                if (head.end..end).contains(&found.start) && (is_void || language == Language::C) {
                    self.note(ObstacleId::VoidMain, code, found.start, "");
                    edits.push((found.end - 1..found.end, " 0;".into()));
                }
            }
        }
        code.edited(edits)
    }

    /// The text of our copy, which is called `name`. After our lines, they count from 1 again.
    pub(super) fn copy_text(&self, name: &str) -> String {
        let mut text = self.prelude.clone();
        text.extend(self.hooks.iter().map(|it| format!("#define COACH_{it}\n")));
        text += &format!("#include \"coach_runner/hooks.h\"\n#line 1 \"{name}\"\n");
        text + &self.text
    }
}

/// Whether a plan for `source` differs from one without hooks.
pub(crate) fn gets_hooks(source: &Source) -> bool {
    let code = Code::new(&source.text, source.language);
    !hooks_for(source).is_empty() || Plan::default().adapted(&code, source.language) != source.text
}

fn hooks_for(source: &Source) -> Vec<&'static str> {
    let text = source.all_text();
    let code = &Code::new(&text, source.language).bare;
    let has = |pattern| regex(pattern).is_match(code);
    let has_filebuf = has(r"\bfilebuf\s+\w");
    let has_streams = has_filebuf || has(r"\b(basic_)?ifstream\b|\bfstream\s*[^>\s]");
    // A macro called `open` would catch the methods of that name too.
    let may_define_open = !has(r"\.\s*open\b|stdc\+\+|fstream");
    // The source may define for itself what our macros do.
    let defines = |name| regex(&format!(r"\b(int|void|errno_t)\s+{name}\s*\(")).is_match(code);
    let mut parts = vec![
        ("FILES", has(r"\b(f(re)?open(_s)?|tmpfile)\b")),
        ("STREAMS", has_streams),
        ("FILEBUF", has_filebuf),
        ("SYNC", has(r"\bsync_with_stdio\b")),
        ("DESCRIPTORS", may_define_open && has(r"\bO_RDONLY\b")),
        ("SYSTEM", has(r"\bsystem\s*\(") && !defines("system")),
        ("VISUAL_C", has(VISUAL_C) && !defines(r"\w*(scanf|cpy)_s")),
        ("VISUAL_STRINGS", has(r"\b(str|mem)[a-z]+_s\b")),
    ];
    parts.retain(|&(_, is_needed)| is_needed);
    parts.into_iter().map(|(part, _)| part).collect()
}
