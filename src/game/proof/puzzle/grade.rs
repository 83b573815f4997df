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

/// What a puzzle must have to be of a grade.
pub(super) struct Standard {
    pub par: RangeInclusive<u32>,
    /// Of ten fallible players. There are gaps between the grades, so that they feel different.
    pub tries: RangeInclusive<u32>,
    /// What finding the win may take. A room that is slow to solve is slow to improve.
    pub most_work: u64,
}

impl Grade {
    /// Of the day's puzzle, unless another is asked for.
    pub const DAILY: Self = Self::Medium;

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Easy => "plain beasts, and a try or two",
            Self::Medium => "traits, and several tries",
            Self::Hard => "a long and narrow way",
        }
    }

    pub(super) fn standard(self) -> Standard {
        match self {
            Self::Easy => Standard { par: 6..=10, tries: 13..=25, most_work: 1000 },
            Self::Medium => Standard { par: 9..=14, tries: 40..=90, most_work: 1000 },
            Self::Hard => Standard { par: 12..=22, tries: 140..=280, most_work: 2000 },
        }
    }
}
