//! Does jobs on several threads, with the result of doing them one by one.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use itertools::Itertools;

/// The results of `work` on `items`, up to and including the first that `is_last`.
///
/// `work` is handed a function that tells when its result is no longer wanted. If it gives `None`,
/// the results end before that item.
pub(super) fn in_order<I: Sync, T: Send, E: Send>(
    threads: usize,
    items: &[I],
    work: impl Fn(&I, &dyn Fn() -> bool) -> Result<Option<T>, E> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(items.len());
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let is_unwanted = || index >= end.load(Relaxed);
            if is_unwanted() {
                return done;
            }
            let result = work(&items[index], &is_unwanted);
            if !matches!(&result, Ok(Some(value)) if !is_last(value)) {
                end.fetch_min(index + 1, Relaxed);
            }
            done.push((index, result));
        }
    };
    let mut done = thread::scope(|scope| {
        let count = threads.min(items.len());
        let workers = (0..count).map(|_| scope.spawn(worker)).collect_vec();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .flat_map(|done| done.expect("a worker does not panic"))
            .collect_vec()
    });
    done.sort_by_key(|(index, _)| *index);
    done.truncate(end.into_inner());
    done.into_iter()
        .map_while(|(_, result)| result.transpose())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_end_with_the_first_that_is_last() {
        let items = Vec::from_iter(0..500);
        for threads in [1, 2, 9] {
            let work = |&item: &u32, _: &dyn Fn() -> bool| Ok::<_, ()>(Some(item));
            let results = in_order(threads, &items, work, |item| item % 100 == 70);
            assert_eq!(results, Ok(Vec::from_iter(0..=70)));
        }
    }

    #[test]
    fn an_earlier_item_is_waited_for_and_a_later_one_is_cancelled() {
        let has_started = AtomicUsize::new(0);
        let work = |&item: &u32, is_unwanted: &dyn Fn() -> bool| {
            has_started.fetch_add(1, Relaxed);
            while has_started.load(Relaxed) < 2 || item == 1 && !is_unwanted() {
                thread::yield_now();
            }
            if item == 0 {
                Ok(Some(item))
            } else {
                Err("never seen")
            }
        };
        assert_eq!(in_order(2, &[0, 1], work, |_| true), Ok(vec![0]));
    }
}
