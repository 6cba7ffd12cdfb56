//! What a hunt found, in words.
//!
//! `outline` has what the terminal and the page share. `text` is the short report, `screen` is that
//! of `--watch`, and `page` tells everything. `table` puts a group into rows, and `json` is for scripts.
//! `trace` lays out what each line of the source did.

mod commands;

pub(super) mod json;
mod outline;
pub(super) mod page;
pub(super) mod phrases;
pub(super) mod screen;
pub(super) mod table;
pub(super) mod text;
mod trace;
