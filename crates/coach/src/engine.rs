//! The lowest layer: all logic, as functions from values to values.
//! Nothing here touches a process, a file or a terminal, and nothing here words a sentence.

pub mod generate;
#[doc(hidden)]
pub mod hunt;
pub(crate) mod input;
pub mod mistakes;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub mod situations;
pub mod story;
