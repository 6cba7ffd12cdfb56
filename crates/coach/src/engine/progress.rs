//! How far long work has got.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

/// Where long work reports how far it is. A report only stores a number, which a progress bar on
/// another thread may read. Clones share their numbers.
#[derive(Clone, Debug, Default)]
pub struct Progress(Option<Arc<Counts>>);

#[derive(Debug, Default)]
struct Counts {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    /// Progress that nobody watches.
    pub const fn hidden() -> Self {
        Self(None)
    }

    /// Progress that keeps its numbers.
    pub(crate) fn counted(total: usize) -> Self {
        let progress = Self(Some(Arc::default()));
        progress.set(0, total);
        progress
    }

    /// Reports that `done` of at most `total` pieces are done.
    #[inline]
    pub fn set(&self, done: usize, total: usize) {
        if let Some(counts) = &self.0 {
            counts.done.store(done, Relaxed);
            counts.total.store(total, Relaxed);
        }
    }

    /// Reports one more piece done.
    pub(crate) fn tick(&self) {
        if let Some(counts) = &self.0 {
            counts.done.fetch_add(1, Relaxed);
        }
    }

    /// The pieces that are done, and all pieces.
    pub(crate) fn get(&self) -> (usize, usize) {
        match &self.0 {
            Some(counts) => (counts.done.load(Relaxed), counts.total.load(Relaxed)),
            None => (0, 0),
        }
    }
}
