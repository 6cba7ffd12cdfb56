//! Talking to a person at a terminal, or to a script.

mod console;
pub(crate) mod excerpt;
mod failure;
pub(crate) mod layout;
pub(crate) mod outline;
pub(crate) mod output;
pub(crate) mod pair;
mod progress;
pub(crate) mod shell;

pub use self::progress::Progress;
pub(crate) use self::{
    console::Console,
    failure::{Failure, Quote, Status},
    output::{Destination, Format, Output},
};
