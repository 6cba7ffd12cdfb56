//! Talking to a person at a terminal, or to a script.

pub(crate) mod console;
pub(crate) mod failure;
pub(crate) mod layout;
pub(crate) mod outline;
pub(crate) mod output;
pub(crate) mod progress;
pub(crate) mod shell;
