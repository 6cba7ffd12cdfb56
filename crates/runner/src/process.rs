//! Runs a process under limits, and leaves nothing behind.

pub(crate) mod child;
pub(crate) mod folder;
pub(crate) mod gauge;
pub(crate) mod interrupt;
pub(crate) mod scratch;
pub(crate) mod watch;
