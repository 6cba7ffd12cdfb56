//! Notices Ctrl-C and its relatives.
//!
//! A child in its own process group does not get the terminal's signals. So we only note them, and
//! each wait ends with [`Error::Interrupted`], which kills the child on its way out.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use signal_hook::{consts::signal::*, flag};

use crate::Error;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(windows)]
const SIGNALS: [i32; 3] = [SIGINT, SIGTERM, SIGBREAK];

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::default();
    for signal in SIGNALS {
        // A signal that cannot be caught keeps its usual effect.
        let _ = flag::register(signal, Arc::clone(&interrupted));
    }
    interrupted
});

/// Fails once a signal has come.
pub(crate) fn check_interrupt() -> Result<(), Error> {
    if is_interrupted() {
        return Err(Error::Interrupted);
    }
    Ok(())
}

/// Whether Ctrl-C has come. It is caught from the first call or the first program on.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}
