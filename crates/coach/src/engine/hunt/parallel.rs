//! Does jobs on several threads, with the result of doing them one by one.

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use itertools::Itertools;

/// The job for one item. It is handed a function that tells when its result is no longer wanted.
type Work<'a, I, T, E> = dyn Fn(&I, &dyn Fn() -> bool) -> Result<Option<T>, E> + Sync + 'a;

/// The results of `work` on `items`, up to and including the first that `is_last`.
/// If `work` gives `None`, the results end before that item.
pub(super) fn in_order<I: Sync, T: Send, E: Send>(
    threads: usize,
    items: &[I],
    work: &Work<'_, I, T, E>,
    is_last: &(dyn Fn(&T) -> bool + Sync),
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
    let mut results = Vec::from_iter(items.iter().map(|_| Ok(None)));
    thread::scope(|scope| {
        let count = threads.min(items.len());
        let workers = (0..count).map(|_| scope.spawn(worker)).collect_vec();
        for worker in workers {
            for (index, result) in worker.join().expect("a worker does not panic") {
                results[index] = result;
            }
        }
    });
    results.truncate(end.into_inner());
    results.into_iter().map_while(Result::transpose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_results_end_with_the_first_that_is_last() {
        let items = Vec::from_iter(0..500);
        for threads in [1, 2, 9] {
            let work = |&item: &u32, _: &dyn Fn() -> bool| Ok::<_, ()>(Some(item));
            let results = in_order(threads, &items, &work, &|item| item % 100 == 70);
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
        assert_eq!(in_order(2, &[0, 1], &work, &|_| true), Ok(vec![0]));
    }
}
