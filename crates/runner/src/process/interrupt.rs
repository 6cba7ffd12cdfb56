//! Notices Ctrl-C and its relatives.
//!
//! A child in its own process group does not get the terminal's signals. So we only note them, and
//! each wait ends with [`Error::Interrupted`], which kills the child on its way out.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use signal_hook::{consts, flag};

use crate::Error;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [
    consts::SIGINT,
    consts::SIGTERM,
    consts::SIGHUP,
    consts::SIGQUIT,
];
#[cfg(windows)]
const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let interrupted = Arc::default();
    for signal in SIGNALS {
        // A signal that cannot be caught keeps its usual effect.
        let _ = flag::register(signal, Arc::clone(&interrupted));
    }
    interrupted
});

/// Fails once a signal has come. The first call sets the handlers.
pub(crate) fn check_interrupt() -> Result<(), Error> {
    if INTERRUPTED.load(Relaxed) {
        return Err(Error::Interrupted);
    }
    Ok(())
}

/// Whether Ctrl-C has come. Before the first program or the first call, Ctrl-C has its usual effect.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}
