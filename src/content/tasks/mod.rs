//! The table of tasks: goals that are won by more than walking, and that can be failed.

mod bells;
mod course;
mod drown;
mod feed;
mod fell;
mod heist;
mod herd;
mod keys;
mod rival;
mod row;
mod stand;
mod wreck;

pub(crate) use row::{
    Approach, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow, Verbs,
};
use row::{DONE, NEAR};

use super::{Find, Kind, TaskKind};

impl TaskKind {
    pub fn row(self) -> &'static TaskRow {
        match self {
            Self::Course => &course::COURSE,
            Self::Herd => &herd::HERD,
            Self::Heist => &heist::HEIST,
            Self::Fell => &fell::FELL,
            Self::Stand => &stand::STAND,
            Self::Rival => &rival::RIVAL,
            Self::Bells => &bells::BELLS,
            Self::Wreck => &wreck::WRECK,
            Self::Drown => &drown::DROWN,
            Self::Feed => &feed::FEED,
            Self::Keys => &keys::KEYS,
        }
    }

    pub fn quarry(self) -> Option<Kind> {
        match self.row().object {
            Object::Quarry(kind) | Object::Carrier(kind) => Some(kind),
            Object::Prize(_) | Object::Kills(_) | Object::Time(_) => None,
        }
    }

    /// Whether its quarry carries keys.
    pub fn gives_keys(self) -> bool {
        matches!(self.row().object, Object::Carrier(_))
    }

    pub fn prize(self) -> Option<Find> {
        if let Object::Prize(find) = self.row().object { Some(find) } else { None }
    }

    /// Whether it is done by staying alive.
    pub fn passes_by_itself(self) -> bool {
        matches!(self.row().object, Object::Time(_))
    }
}
