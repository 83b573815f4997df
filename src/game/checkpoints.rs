//! Copies of some moments of a long game: every one near the moment in hand, and ever fewer away
//! from it. So a step back is most often a copy, and memory grows only with the logarithm of the
//! game's length.

use std::collections::BTreeMap;

/// What the copies may take, in bytes.
const ROOM: usize = 64 << 20;
/// The gap between two copies doubles with their distance. This many such bands fit in the room.
const BANDS: usize = 16;

#[derive(Clone)]
pub(crate) struct Checkpoints<T> {
    kept: BTreeMap<usize, T>,
    most: usize,
}

impl<T> Checkpoints<T> {
    /// `first` is of moment 0, and is always kept. A copy takes about `bytes`.
    pub fn new(first: T, bytes: usize) -> Self {
        let mut kept = BTreeMap::new();
        kept.insert(0, first);
        Self { kept, most: (ROOM / bytes.max(1)).max(2) }
    }

    /// The last copy that is no later than `moment`, and its own moment.
    pub fn latest_by(&self, moment: usize) -> (usize, &T) {
        let (&at, copy) = self.kept.range(..=moment).next_back().expect("moment 0 is kept");
        (at, copy)
    }

    /// Keeps a copy of `moment`, if it is worth its room while `focus` is the moment in hand.
    pub fn offer(&mut self, moment: usize, focus: usize, copy: impl FnOnce() -> T) {
        let most = self.most;
        let is_worth_keeping = |moment: usize| {
            let gap = (moment.abs_diff(focus) * BANDS / most).next_power_of_two();
            moment.is_multiple_of(gap)
        };
        if self.kept.len() >= most {
            self.kept.retain(|&it, _| is_worth_keeping(it));
        }
        if is_worth_keeping(moment) {
            self.kept.entry(moment).or_insert_with(copy);
        }
    }

    pub fn forget_after(&mut self, moment: usize) {
        self.kept.split_off(&(moment + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_back_through_a_long_game_replays_little_and_keeps_few() {
        const LENGTH: usize = 10_000;
        let mut copies = Checkpoints::new(0, ROOM / 256);
        for moment in 1..=LENGTH {
            copies.offer(moment, moment, || moment);
            assert!(copies.kept.len() <= 256);
        }
        let mut replayed = 0;
        for focus in (0..LENGTH).rev() {
            let (at, &copy) = copies.latest_by(focus);
            assert!(at == copy && (at == focus || focus < LENGTH - 16));
            replayed += focus - at;
            for moment in at + 1..=focus {
                copies.offer(moment, focus, || moment);
            }
            copies.forget_after(focus);
            assert!(copies.kept.len() <= 256);
        }
        assert!(replayed < 3 * LENGTH, "{replayed}");
    }
}
