//! Which hunt is being played.

use super::table::first_table;
use super::{HuntTable, Hunter, ranks};
use crate::content::Place;

pub(crate) const PREMISE: &str = "Your old partner has sold the quarry's beasts to the warden, and gone \
    to ground ten floors down with the twin of your horn. Follow him, take it back, and ride the lift out.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub hunter: Hunter,
    /// From 0 to [`TOP_RANK`](super::TOP_RANK).
    pub rank: u32,
    /// The one place that is played, if the hunt counts for nothing.
    pub practice: Option<Place>,
}

impl Terms {
    pub const FIRST: Self = Self { hunter: Hunter::Tracker, rank: 0, practice: None };

    pub fn table(self) -> HuntTable {
        let mut table = first_table();
        (self.hunter.row().adjust)(&mut table);
        for rank in ranks::RANKS.iter().take(self.rank as usize) {
            (rank.adjust)(&mut table);
        }
        table
    }
}
