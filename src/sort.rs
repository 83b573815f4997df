//! Stable sorts for code that is not hot.
//!
//! The standard sort is compiled afresh for each closure, at some 8 KB of code a time. These sort
//! indices instead, so all their callers share one copy.

use std::cmp::Ordering;

pub(crate) fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps_that_sort(items.len(), &|a, b| compare(&items[a], &items[b]));
    apply(&swaps, items);
}

/// It asks for each key once.
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut keys = Vec::with_capacity(items.len());
    for item in &*items {
        keys.push(key(item));
    }
    apply(&swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b])), items);
}

fn apply<T>(swaps: &[usize], items: &mut [T]) {
    for (index, &other) in swaps.iter().enumerate() {
        items.swap(index, other);
    }
}

/// For each index in turn, the index to swap it with.
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    for index in 0..length {
        // An item that stood before `index` has been swapped away by now, perhaps more than once.
        while sources[index] < index {
            sources[index] = sources[sources[index]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(200))]

        #[test]
        fn both_agree_with_the_standard_stable_sort(keys in prop::collection::vec(0..9u8, 0..60)) {
            let mut expected: Vec<_> = keys.into_iter().enumerate().collect();
            let mut compared = expected.clone();
            let mut keyed = expected.clone();
            expected.sort_by_key(|&(_, key)| key);
            super::by(&mut compared, |a, b| a.1.cmp(&b.1));
            super::by_key(&mut keyed, |&(_, key)| key);
            prop_assert_eq!([&compared, &keyed], [&expected; 2]);
        }
    }
}
