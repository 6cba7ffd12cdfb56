//! Runs a process under limits, and leaves nothing behind.

mod child;
mod fence;
mod folder;
mod gauge;
mod interrupt;
mod notes;
mod scratch;
mod watch;

pub use self::interrupt::is_interrupted;
pub(crate) use self::{
    child::{Child, STACK, kill_group, signal_name},
    folder::{Outcome, RunFolder, SUPPLIED},
    interrupt::check_interrupt,
    notes::{Round, Tally},
    scratch::{BUILD_TIME, MOMENT, Scratch, lock},
    watch::{PAUSE, Watch},
};
