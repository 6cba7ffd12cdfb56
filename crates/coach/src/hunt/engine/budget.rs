//! The time that is left for work which no verdict depends on.

use std::time::Duration;

/// Tells how long the hunt has been going. Tests give a simulated one.
pub type Clock<'a> = &'a (dyn Fn() -> Duration + Sync);

#[derive(Clone, Copy)]
pub(super) enum Budget<'a> {
    Unlimited,
    /// It ends when the clock shows this time.
    Until(Duration, Clock<'a>),
}

impl Budget<'_> {
    pub(super) fn left(self) -> Option<Duration> {
        match self {
            Self::Unlimited => None,
            Self::Until(end, clock) => Some(end.saturating_sub(clock())),
        }
    }

    pub(super) fn is_spent(self) -> bool {
        self.left() == Some(Duration::ZERO)
    }
}
