//! What a hunt found, in words.
//!
//! `outline` says it all once, as blocks. `text` and `page` lay those out, and `table` puts a group
//! into rows. `json` is for scripts.

mod excerpt;
pub(super) mod json;
mod outline;
pub(super) mod page;
mod phrases;
mod table;
pub(super) mod text;
