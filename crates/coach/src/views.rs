//! The middle layer: the engine's values as text, JSON or a page, in English or in Korean.
//! Nothing here runs or solves anything.

pub(crate) mod check;
pub(crate) mod explain;
pub(crate) mod files;
pub(crate) mod generate;
pub(crate) mod help;
pub(crate) mod hunt;
pub(crate) mod input;
pub(crate) mod message;
pub(crate) mod mistakes;
pub(crate) mod moves;
pub(crate) mod outline;
pub(crate) mod page;
pub(crate) mod shell;
pub(crate) mod situations;
pub(crate) mod story;
pub(crate) mod terminal;
pub mod words;
