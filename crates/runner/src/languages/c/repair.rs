//! Ways to build what the learner's IDE builds, and this compiler has just refused.

use super::{
    clash::{NEW_IN_CPP17, clashes, rename},
    compiler::Compiler,
    diagnostics::{Diagnostics, UsersError},
    plan::{Plan, is_plain_path},
};
use crate::{
    Language, Obstacle,
    syntax::{Code, capture, regex},
};

/// The names that Microsoft's and Apple's headers bring along unasked: their header in C++, and in C.
const LEAKED_NAMES: [(&str, &str, &str); 11] = [
    (
        "mem(set|cpy|cmp|move)|str(len|n?cmp|n?cpy|cat|chr|str|tok)",
        "cstring",
        "string.h",
    ),
    (
        "U?(INT|LONG|LLONG|SHRT|CHAR)_(MAX|MIN)",
        "climits",
        "limits.h",
    ),
    (r"u?int\d+_t|U?INT\d+_(MAX|MIN)", "cstdint", "stdint.h"),
    ("sqrt|pow|ceil|floor|fabs|round|log2?", "cmath", "math.h"),
    (
        "abs|exit|malloc|calloc|free|atoi|qsort",
        "cstdlib",
        "stdlib.h",
    ),
    (
        "s?printf|s?scanf|puts|getchar|putchar|stdin|stdout|NULL",
        "cstdio",
        "stdio.h",
    ),
    ("assert", "cassert", "assert.h"),
    (
        "sort|stable_sort|reverse|find|count|fill|unique|(min|max)(_element)?",
        "algorithm",
        "",
    ),
    ("tuple|tie|make_tuple", "tuple", ""),
    ("numeric_limits", "limits", ""),
    ("function", "functional", ""),
];

/// A changed plan, by what it must achieve to be kept.
pub(super) enum Repair {
    /// Made for this very error, which must go.
    ForThisError(Plan),
    /// A newer standard. The first error must move down, if one remains.
    Newer(Plan),
    /// A plan that may break other things, and so must build.
    AllOrNothing(Plan),
}

/// What to try, in order.
pub(super) fn candidates(
    plan: &Plan,
    diagnostics: &Diagnostics,
    compiler: &Compiler,
) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let may_change_standard = plan.standard.is_none() && !compiler.has_users_standard();
    let with_standard = |standard| Plan {
        standard: Some(standard),
        ..plan.clone()
    };
    let is_cpp = compiler.language == Language::Cpp;

    if let Some(error) = diagnostics.first_error() {
        let clashes = clashes(diagnostics);
        let new_in_cpp17 = regex(NEW_IN_CPP17);
        let is_cpp17s_fault =
            !clashes.is_empty() && clashes.iter().all(|(_, name)| new_in_cpp17.is_match(name));
        if is_cpp && may_change_standard && (is_cpp17s_fault || error.text.contains("C++17")) {
            let obstacle = Obstacle::new("older-standard", error.line, "C++14");
            repairs.push(Repair::AllOrNothing(noting(
                with_standard("gnu++14"),
                obstacle,
            )));
        }
        let specific = [
            rename(plan, clashes, compiler.language),
            omit_header(plan, &error),
            add_header(plan, &error, is_cpp),
            allow_extension(plan, &error, compiler.language),
        ];
        repairs.extend(specific.into_iter().flatten().map(Repair::ForThisError));
        if may_change_standard {
            repairs.push(Repair::Newer(with_standard(if is_cpp {
                "gnu++2a"
            } else {
                "gnu2x"
            })));
        }
    } else if is_cpp && may_change_standard && diagnostics.output.contains("-std=gnu++17") {
        // The compiler is older than that standard.
        repairs.push(Repair::ForThisError(with_standard("gnu++1y")));
    } else if plan.linking + 1 < compiler.linkings().len() {
        repairs.push(Repair::ForThisError(Plan {
            linking: plan.linking + 1,
            ..plan.clone()
        }));
    }
    // The source may define for itself what our macros do. If not, the message should not name them.
    if !plan.hooks.is_empty() && diagnostics.output.contains("coach_") {
        let mut own_functions = plan.clone();
        own_functions
            .hooks
            .retain(|&part| part != "COACH_VISUAL_C" && part != "COACH_SYSTEM");
        if own_functions.hooks != plan.hooks {
            repairs.push(Repair::AllOrNothing(own_functions));
        }
        if diagnostics
            .first_error()
            .is_none_or(|error| error.text.contains("coach_"))
        {
            repairs.push(Repair::ForThisError(Plan {
                hooks: Vec::new(),
                ..plan.clone()
            }));
        }
    }
    repairs
}

fn noting(mut plan: Plan, obstacle: Obstacle) -> Plan {
    plan.obstacles.push(obstacle);
    plan
}

/// A header in quotes is one from the learner's own machine. In angle brackets it is a typing error.
fn omit_header(plan: &Plan, error: &UsersError) -> Option<Plan> {
    let name = capture(
        r"^(.+): No such file|^'(.+)' file not found|include file: '(.+)'",
        &error.text,
    )?;
    if !is_plain_path(&name) || !plan.text.contains(&format!("\"{name}\"")) {
        return None;
    }
    let mut plan = plan.clone();
    plan.absent_headers.push(name.clone());
    Some(noting(
        plan,
        Obstacle::new("missing-header", error.line, &name),
    ))
}

fn add_header(plan: &Plan, error: &UsersError, is_cpp: bool) -> Option<Plan> {
    let unknown = r"'(\w+)' (?:was not declared|undeclared|is not a member of 'std'|does not name a type|has not been declared)|(?:undeclared identifier|unknown type name|no (?:member|template) named) '(\w+)'";
    let name = capture(unknown, &error.text)?;
    let (_, cpp, c) = LEAKED_NAMES
        .iter()
        .find(|(names, ..)| regex(&format!("^({names})$")).is_match(&name))?;
    let header = if is_cpp { cpp } else { c };
    if header.is_empty() || plan.headers.contains(header) {
        return None;
    }
    let mut plan = plan.clone();
    plan.headers.push(header);
    Some(noting(
        plan,
        Obstacle::new("missing-include", error.line, &name),
    ))
}

/// What Visual C takes: `void main()`, `__int64`, and a method declared with its class's name.
fn allow_extension(plan: &Plan, error: &UsersError, language: Language) -> Option<Plan> {
    let mut plan = plan.clone();
    if error.text.contains("main' must return 'int'") {
        let code = Code::new(&plan.text, language);
        let void = regex(r"\b(void)\s+(?:_t)?main\b")
            .captures(&code.bare)?
            .get(1)?
            .range();
        let text = code.edited(vec![(void, "int".into())]);
        plan.text = with_return_values(&text, language);
    } else if error.text.contains("'__int64'") {
        plan.flags.push("-D__int64=long long".into());
    } else if error.text.starts_with("extra qualification on") {
        // These are Clang's words, and the next are GCC's.
        plan.flags.push("-fms-extensions".into());
    } else if error.text.starts_with("extra qualification") {
        plan.flags.push("-fpermissive".into());
    } else {
        return None;
    }
    Some(noting(
        plan,
        Obstacle::new("non-standard", error.line, &error.text),
    ))
}

/// Makes each `return;` in `main` return 0.
fn with_return_values(text: &str, language: Language) -> String {
    let code = Code::new(text, language);
    let Some(head) = regex(r"\b(_t)?main\s*\([^)]*\)\s*\{").find(&code.bare) else {
        return text.into();
    };
    let end = code
        .find_outside_brackets(head.end(), b"}")
        .unwrap_or(text.len());
    let bare_return = regex(r"\breturn\s*;");
    let semicolons = bare_return
        .find_iter(&code.bare[head.end()..end])
        .map(|found| head.end() + found.end() - 1);
    code.edited(semicolons.map(|at| (at..at, " 0".into())).collect())
}
