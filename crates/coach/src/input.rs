//! Reads cases as people save and paste them. A problem implements [`Read`].
//!
//! | Step | Modules | Does |
//! |---|---|---|
//! | 1 | `source` | turns a file's bytes into plain text |
//! | 2 | `lines`, `line` | cut the text into lines, without the marks of comments |
//! | 3 | `scan` | goes down the lines once, and decides what each is |
//! | 3a | `attempt`, `starts`, `reader`, `rows` | read one case, strictly |
//! | 3b | `classify`, `series`, `remark` | decide whether a line that starts no case may be skipped |
//! | 3c | `gap`, `labels` | find the claimed answers in such a line |
//! | 4 | `claims` | gives each claimed answer to its case |
//!
//! Text is skipped only between cases, and a line that looks like data is never skipped.

mod attempt;
mod claims;
mod classify;
pub(crate) mod entry;
mod format;
mod gap;
mod labels;
mod line;
mod lines;
mod parse;
mod reader;
mod remark;
mod rows;
mod scan;
mod series;
pub(crate) mod source;
mod starts;
#[cfg(test)]
mod tests;

pub use self::{
    format::{Format, MAX_SIDE, Quantity},
    line::{Fault, Span},
    parse::{ParseError, is_legal, parse, parse_all},
    reader::{Number, Read, Reader},
};
