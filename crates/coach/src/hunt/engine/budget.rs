//! The time that is left for work which no verdict depends on.
//!
//! It is charged with what the runs cost, and not by the clock. So a busy machine makes the same
//! runs as an idle one, and only takes longer over them.

use std::time::Duration;

use super::trials::Trials;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// It is spent once all trials together have cost so much.
    end: Duration,
}

impl Budget {
    pub(super) const UNLIMITED: Self = Self { end: Duration::MAX };

    /// So much `time`, beyond what the `trials` have cost.
    pub(super) fn of(time: Duration, trials: &Trials) -> Self {
        Self {
            end: trials.cost + time,
        }
    }

    /// Half of what is left, for a step that must leave something to the later ones.
    pub(super) fn half(self, trials: &Trials) -> Self {
        Self::of(self.left(trials) / 2, trials)
    }

    pub(super) fn left(self, trials: &Trials) -> Duration {
        self.end.saturating_sub(trials.cost)
    }

    /// Spends the rest, which is too little for the next run.
    pub(super) fn give_up(self, trials: &mut Trials) {
        trials.cost = trials.cost.max(self.end);
    }

    pub(super) fn is_spent(self, trials: &Trials) -> bool {
        self.left(trials).is_zero()
    }
}
