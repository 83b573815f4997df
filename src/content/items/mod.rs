//! The table of items.

mod decoy;
mod gust;
mod ram;
mod row;
mod smoke;
mod snare;
mod swap;

pub(crate) use row::{ItemRow, Placement, Target, Wielder};

use super::Item;

impl Item {
    pub fn row(self) -> &'static ItemRow {
        match self {
            Self::Decoy => &decoy::DECOY,
            Self::Snare => &snare::SNARE,
            Self::Smoke => &smoke::SMOKE,
            Self::Swap => &swap::SWAP,
            Self::Gust => &gust::GUST,
            Self::Ram => &ram::RAM,
        }
    }

    pub fn needs_target(self) -> bool {
        self.row().target != Target::None
    }

    pub fn targets_a_monster(self) -> bool {
        self.row().target == Target::Monster
    }

    pub fn target_in_words(self) -> &'static str {
        if self.targets_a_monster() { "a monster" } else { "bare floor" }
    }
}
