//! The map in `lib.rs` against the imports.

use regex_lite::Regex;
use walkdir::WalkDir;

use super::*;

#[test]
fn each_module_uses_only_the_rows_below_it() {
    let lib = fs::read_to_string(in_crate("src/lib.rs")).unwrap();
    let all = |pattern: &str, text: &str| -> Vec<String> {
        let pattern = Regex::new(pattern).unwrap();
        pattern.captures_iter(text).map(|it| it[1].into()).collect()
    };
    let rows = all(r"//! \| (`.*?) \|", &lib);
    let row_of = |module: &str| {
        let row = rows
            .iter()
            .position(|it| it.contains(&format!("`{module}`")));
        row.unwrap_or_else(|| panic!("{module} is not on the map"))
    };
    // A name that `lib.rs` exports stands for the module that it comes from.
    let (_, exports) = lib.split_once("pub use self::{").unwrap();
    let home_of = |name: String| {
        let homes = all(&format!(r"(\w+)::(?:\{{[^}}]*)?\b{name}\b"), exports);
        homes.into_iter().next().unwrap_or(name)
    };
    let below_a_module = Regex::new(r"::(\{[^{}]*\}|\w+)").unwrap();
    for file in WalkDir::new(in_crate("src")).into_iter().flatten() {
        let Ok(text) = fs::read_to_string(file.path()) else {
            continue;
        };
        let path = file.path().strip_prefix(in_crate("src")).unwrap();
        let module = path
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .replace(".rs", "");
        for import in all(r"use crate::([^;]*);", &text) {
            for used in all(r"(\w+)", &below_a_module.replace_all(&import, "")) {
                let used = home_of(used);
                assert!(row_of(&module) < row_of(&used), "{path:?} uses {used}");
            }
        }
    }
}
