//! Which run is being played, and the table that it is played by.

use super::{Hunter, RunTable, classic, hunt, ranks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunKind {
    Classic,
    Hunt(Hunt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hunt {
    pub hunter: Hunter,
    /// From 0 to [`TOP_RANK`](super::TOP_RANK).
    pub rank: u32,
}

impl Hunt {
    pub const FIRST: Self = Self { hunter: Hunter::Tracker, rank: 0 };
}

impl RunKind {
    pub fn hunt(self) -> Option<Hunt> {
        if let Self::Hunt(hunt) = self { Some(hunt) } else { None }
    }

    pub fn table(self) -> RunTable {
        let Self::Hunt(Hunt { hunter, rank }) = self else { return classic::TABLE };
        let mut table = hunt::TABLE;
        (hunter.row().adjust)(&mut table);
        for rank in ranks::RANKS.iter().take(rank as usize) {
            (rank.adjust)(&mut table);
        }
        table
    }
}
