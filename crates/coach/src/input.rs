//! Reads cases as people save and paste them. A problem implements [`Read`].
//!
//! | Step | Modules | Does |
//! |---|---|---|
//! | 1 | `source` | turns a file's bytes into plain text |
//! | 2 | `lines`, `line` | cut the text into lines, without the marks of comments |
//! | 3 | `scan` | goes down the lines once, and hands out the cases one by one |
//! | 3a | `attempt`, `starts`, `reader`, `rows` | read one case, strictly |
//! | 3b | `classify`, `series`, `remark` | decide whether a line that starts no case may be skipped |
//! | 3c | `gap`, `labels` | find the claimed answers in such a line |
//! | 3d | `columns`, `ending` | tell line numbers, the count T and a list of answers apart |
//! | 4 | `headings`, `claims` | tell `#2` from `# 40`, and give each claimed answer to its case |
//!
//! Text is skipped only between cases, and a line that looks like data is never skipped.

mod attempt;
mod claims;
mod classify;
mod columns;
mod ending;
pub(crate) mod entry;
mod format;
mod gap;
mod headings;
mod labels;
mod line;
mod lines;
mod parse;
mod reader;
mod remark;
mod rows;
pub(crate) mod scan;
mod series;
pub(crate) mod source;
mod starts;

pub use self::{
    format::{Format, MAX_SIDE, Quantity},
    line::{Fault, Span},
    parse::{ParseError, is_legal, parse, parse_all},
    reader::{Number, Read, Reader},
};
