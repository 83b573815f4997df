//! How hard a puzzle is asked to be.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

/// What a puzzle must have to be of a grade. See `difficulty.rs` for the traps and the only moves.
pub(super) struct Standard {
    pub par: RangeInclusive<u32>,
    pub traps: RangeInclusive<u32>,
    pub only_moves: RangeInclusive<u32>,
}

impl Grade {
    /// Of the day's puzzle, unless another is asked for.
    pub const DAILY: Self = Self::Medium;

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Easy => "plain beasts, and a trap",
            Self::Medium => "traits, and more traps",
            Self::Hard => "a long and narrow way",
        }
    }

    pub(super) fn standard(self) -> Standard {
        let any = u32::MAX;
        match self {
            Self::Easy => Standard { par: 7..=10, traps: 1..=2, only_moves: 0..=2 },
            Self::Medium => Standard { par: 9..=13, traps: 2..=3, only_moves: 1..=any },
            Self::Hard => Standard { par: 12..=22, traps: 3..=any, only_moves: 2..=any },
        }
    }
}
