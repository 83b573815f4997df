//! Stepping through a list of choices, wrapping round at its ends.

use crate::text::Named;

/// The choice that is `steps` on from the current one, or from the first if none is current.
pub(super) fn cycled<T: Copy>(all: &[T], is_current: impl Fn(T) -> bool, steps: isize) -> T {
    let index = all.iter().position(|&it| is_current(it)).unwrap_or(0);
    all[(index as isize + steps).rem_euclid(all.len() as isize) as usize]
}

/// Goes through each variant, and then `None`.
pub(super) fn cycled_or_none<T: Named>(current: Option<T>, steps: isize) -> Option<T> {
    let all: Vec<_> = [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect();
    cycled(&all, |it| it == current, steps)
}
