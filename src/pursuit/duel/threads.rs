//! The solver's only use of threads.

/// The results of `work` on each item and its index. With the `threads` feature it is done on all
/// cores, if it `is_worth_sharing`.
#[cfg_attr(not(feature = "threads"), allow(unused_variables))]
pub(super) fn map<T: Send, U: Send>(
    items: &mut [T],
    is_worth_sharing: bool,
    work: impl Fn((usize, &mut T)) -> U + Send + Sync,
) -> Vec<U> {
    // A thread of the pool takes up other jobs while it waits, and one of those could ask for the
    // very table that it is building. The cores are busy then anyway.
    #[cfg(feature = "threads")]
    if is_worth_sharing && rayon::current_thread_index().is_none() {
        use rayon::prelude::*;
        return items.par_iter_mut().enumerate().map(work).collect();
    }
    items.iter_mut().enumerate().map(work).collect()
}
