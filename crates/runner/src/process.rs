//! Runs a process under limits, and leaves nothing behind.

mod child;
mod folder;
mod gauge;
mod interrupt;
mod scratch;
mod watch;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::interrupt::is_interrupted;
pub(crate) use self::{
    child::{Child, STACK, kill_group, signal_name},
    folder::{Outcome, RunFolder},
    gauge::Gauge,
    interrupt::check_interrupt,
    scratch::Scratch,
    watch::{PAUSE, Watch},
};

/// Locks a list or a set, which stays sound even if another thread panicked while it held the lock.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
