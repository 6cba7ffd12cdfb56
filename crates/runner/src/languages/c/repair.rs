//! Ways to build what the learner's IDE builds, and this compiler has just refused.
//!
//! The patterns have the words of GCC and Clang, and the numbers of Visual C, which translates its own.

use super::{
    compiler::{Attempt, Compiler},
    diagnostics::{Diagnostics, RENAMED, Severity},
    plan::Plan,
};
use crate::{
    Error, Language, Obstacle, ObstacleId,
    syntax::{Code, capture, regex},
};

const CLASH: [&str; 5] = [
    r"reference to '(\w+)' is ambiguous",
    r"'(?:[^'(\[]*[ *&])?(\w+) ?(?:[(\[][^']*)?' redeclared as different kind",
    r"redefinition of '(\w+)' as different kind",
    r"conflicting types for '(\w+)'",
    r"^C(?:2872|2365):[^']*'(\w+)'",
];
const NO_HEADER: &str = r"^C1083:[^']*'(.+?)'|^(.+): No such file|^'(.+)' file not found";
const UNKNOWN_NAME: &str = r"'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|does not name a type|has not been declared)|(?:undeclared identifier|unknown type name|no (?:member|template) named|^C(?:2065|2039|3861):) '(\w+)'";

/// Names that learners give to globals, and that came into `std` with C++17.
const NEW_IN_CPP17: &str = "^(size|data|empty|visit|byte|gcd|lcm|clamp|sample|apply|any|optional|variant|reduce|invoke|beta)$";

/// A row is a header, and the names of it that other compilers bring along unasked.
const LEAKED_NAMES: &str = r"
string.h   mem(set|cpy|cmp|move)|str(len|n?cmp|n?cpy|cat|chr|str|tok)
limits.h   U?(INT|LONG|LLONG|SHRT|CHAR)_(MAX|MIN)
stdint.h   u?int\d+_t|U?INT\d+_(MAX|MIN)
math.h     sqrt|pow|ceil|floor|fabs|round|log2?
stdlib.h   abs|exit|malloc|calloc|free|atoi|qsort
stdio.h    s?printf|s?scanf|puts|getchar|putchar|stdin|stdout|NULL
assert.h   assert
stdbool.h  bool|true|false
algorithm  sort|stable_sort|reverse|find|count|fill|unique|(min|max)(_element)?
tuple      tuple|tie|make_tuple
limits     numeric_limits
functional function";

/// What a changed plan that does not build must achieve to be kept.
enum Goal {
    /// It was made for this very error, which must go.
    OtherError,
    LaterError,
    /// It may break other things, so only the linker may still refuse it.
    Compiles,
}

/// The first repair of a failed attempt that gets the compiler further.
pub(super) fn improve(attempt: &Attempt, compiler: &Compiler) -> Result<Option<Attempt>, Error> {
    if attempt.run.succeeded() {
        return Ok(None);
    }
    let before = attempt.diagnostics.first_error();
    for (plan, goal) in candidates(&attempt.plan, &attempt.diagnostics, compiler) {
        let next = compiler.attempt(plan)?;
        let after = next.diagnostics.first_error();
        let line = |error: &Option<(usize, String)>| error.as_ref().map(|(line, _)| *line);
        let [was_broken, is_broken] = [attempt, &next].map(|it| it.diagnostics.is_library_broken());
        let is_progress = match goal {
            Goal::OtherError => after != before || (was_broken && !is_broken),
            Goal::LaterError => line(&after) > line(&before),
            Goal::Compiles => after.is_none() && !is_broken,
        };
        if next.run.succeeded() || is_progress {
            return Ok(Some(next));
        }
    }
    Ok(None)
}

/// What to try, in order.
fn candidates(plan: &Plan, diagnostics: &Diagnostics, compiler: &Compiler) -> Vec<(Plan, Goal)> {
    let mut repairs = Vec::new();
    let is_cpp = compiler.language == Language::Cpp;
    let may_change_standard = plan.standard.is_none() && !compiler.has_users_standard();
    let with_standard = |standard, obstacle: Option<Obstacle>| {
        let mut plan = plan.clone();
        plan.standard = Some(standard);
        plan.obstacles.extend(obstacle);
        plan
    };

    if let Some((line, text)) = &diagnostics.first_error() {
        let clashes = clashes(diagnostics);
        let is_new = |clash: &Obstacle| regex(NEW_IN_CPP17).is_match(&clash.name);
        let is_cpp17s_fault = !clashes.is_empty() && clashes.iter().all(is_new);
        if is_cpp && may_change_standard && (is_cpp17s_fault || text.contains("C++17")) {
            let older = Obstacle::new(ObstacleId::OlderStandard, *line, "C++14");
            repairs.push((with_standard("gnu++14", Some(older)), Goal::Compiles));
        }
        let renamed = rename(plan, clashes, compiler.language);
        let mended = mend(plan.clone(), *line, text, is_cpp);
        repairs.extend(renamed.map(|plan| (plan, Goal::OtherError)));
        repairs.extend(mended.map(|plan| (plan, Goal::OtherError)));
        // The judge has C++20, but no C newer than C11.
        if may_change_standard && is_cpp {
            repairs.push((with_standard("gnu++2a", None), Goal::LaterError));
        } else if may_change_standard {
            let newer = Obstacle::new(ObstacleId::TooNew, *line, "C23");
            repairs.push((with_standard("gnu2x", Some(newer)), Goal::LaterError));
        }
    } else if is_cpp && diagnostics.is_library_broken() {
        // MinGW 8.1 cannot compile its own <filesystem>, which our <bits/stdc++.h> leaves out.
        let mut with_our_header = plan.clone();
        with_our_header.flags += " -Iinstead";
        repairs.push((with_our_header, Goal::OtherError));
        if may_change_standard {
            repairs.push((with_standard("gnu++14", None), Goal::OtherError));
        }
    } else if is_cpp && may_change_standard && diagnostics.output.contains("-std=gnu++17") {
        // The compiler is older than that standard.
        repairs.push((with_standard("gnu++1y", None), Goal::OtherError));
    } else if plan.linking + 1 < compiler.linkings().len() {
        let mut relinked = plan.clone();
        relinked.linking += 1;
        repairs.push((relinked, Goal::OtherError));
    }
    repairs
}

/// Works around the error `text`, if it is one that another compiler would not have.
fn mend(mut plan: Plan, line: usize, text: &str, is_cpp: bool) -> Option<Plan> {
    let (id, name) = if let Some(header) = capture(NO_HEADER, text) {
        // In quotes it is a header of the learner's own machine. In angle brackets it is a typing error.
        let quoted = Some(format!("\"{header}\"")).filter(|it| plan.text.contains(it))?;
        plan.text = plan.text.replace(&quoted, "<stddef.h>");
        (ObstacleId::MissingHeader, header)
    } else if text.contains("'__int64'") {
        plan.prelude += "#define __int64 long long\n";
        (ObstacleId::NonStandard, text.into())
    } else if text.starts_with("extra qualification on") {
        // A method is declared with its class's name. These are Clang's words, and the next are GCC's.
        plan.flags += " -fms-extensions";
        (ObstacleId::NonStandard, text.into())
    } else if text.starts_with("extra qualification") {
        plan.flags += " -fpermissive";
        (ObstacleId::NonStandard, text.into())
    } else if text.contains("narrowing]") {
        plan.flags += " -Wno-narrowing";
        (ObstacleId::Narrowing, String::new())
    } else {
        let name = capture(UNKNOWN_NAME, text)?;
        let mut rows = LEAKED_NAMES.lines().filter_map(|row| row.split_once(' '));
        let (header, _) =
            rows.find(|(_, names)| regex(&format!("^({})$", names.trim())).is_match(&name))?;
        plan.prelude += &match (header.strip_suffix(".h"), is_cpp) {
            (Some(stem), true) => format!("#include <c{stem}>\n"),
            (None, false) => return None,
            _ => format!("#include <{header}>\n"),
        };
        (ObstacleId::MissingInclude, name)
    };
    plan.obstacles.push(Obstacle::new(id, line, &name));
    Some(plan)
}

/// Each global whose name the judge's library has taken, at the first line where they clash.
fn clashes(diagnostics: &Diagnostics) -> Vec<Obstacle> {
    let mut clashes: Vec<Obstacle> = Vec::new();
    for (line, text) in diagnostics.in_source(Severity::Error) {
        if let Some(name) = capture(&CLASH.join("|"), text)
            && clashes.iter().all(|known| known.name != name)
        {
            clashes.push(Obstacle::new(ObstacleId::NameClash, line, &name));
        }
    }
    clashes
}

/// Renames each use of these names that cannot be the library's.
fn rename(plan: &Plan, clashes: Vec<Obstacle>, language: Language) -> Option<Plan> {
    let code = Code::new(&plan.text, language);
    let mut edits = Vec::new();
    for Obstacle { name, .. } in &clashes {
        // A method, a header, or a name that `std` qualifies.
        let librarys = format!(r"(\.|->)\s*{name}\s*\(|(include\s*<|std::|ios::)\s*{name}\b");
        let librarys = code.find_all(&librarys);
        for word in code.find_all(&format!(r"\b{name}\b")) {
            if !librarys.iter().any(|range| range.contains(&word.start)) {
                edits.push((word.end..word.end, RENAMED.into()));
            }
        }
    }
    let mut renamed = (!edits.is_empty()).then(|| plan.clone())?;
    renamed.text = code.edited(edits);
    renamed.obstacles.extend(clashes);
    Some(renamed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visual_c_is_understood_in_korean() {
        let output = "main.cpp(1): fatal error C1083: 포함 파일을 열 수 없습니다. 'my.h': 없음\n\
                      main.cpp(2): error C2872: 'count': 모호한 기호입니다.\n\
                      main.cpp(3,5): error C3861: 'sort': 식별자를 찾을 수 없습니다.";
        let said = Diagnostics::parse(output, "main.cpp");
        assert_eq!(
            clashes(&said),
            [Obstacle::new(ObstacleId::NameClash, 2, "count")]
        );
        let mut plan = Plan::default();
        plan.text += "#include \"my.h\"";
        let errors = said.in_source(Severity::Error);
        let mended = errors.filter_map(|(line, text)| mend(plan.clone(), line, text, true));
        let names: Vec<_> = mended.map(|it| it.obstacles[0].name.clone()).collect();
        assert_eq!(names, ["my.h", "sort"]);
    }
}
