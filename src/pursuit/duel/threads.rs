//! The solver's only use of threads.

use rayon::prelude::*;

/// The results of `work` on each item and its index, on all cores if `is_worth_sharing`.
pub(super) fn map<T: Send, U: Send>(
    items: &mut [T],
    is_worth_sharing: bool,
    work: impl Fn((usize, &mut T)) -> U + Send + Sync,
) -> Vec<U> {
    // A thread of the pool takes up other jobs while it waits, and one of those could ask for the
    // very table that it is building. The cores are busy then anyway.
    if is_worth_sharing && rayon::current_thread_index().is_none() {
        items.par_iter_mut().enumerate().map(work).collect()
    } else {
        items.iter_mut().enumerate().map(work).collect()
    }
}
