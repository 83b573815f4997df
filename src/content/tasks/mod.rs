//! The table of tasks: goals that are won by more than walking, and that can be failed.

mod course;
mod fell;
mod heist;
mod herd;
mod rival;
mod row;
mod stand;

use row::FAR;
pub(crate) use row::{
    Approach, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow, Verbs,
};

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
        }
    }

    pub fn quarry(self) -> Option<Kind> {
        if let Object::Quarry(kind) = self.row().object { Some(kind) } else { None }
    }

    pub fn prize(self) -> Option<Find> {
        if let Object::Prize(find) = self.row().object { Some(find) } else { None }
    }

    /// Whether it is done by staying alive.
    pub fn passes_by_itself(self) -> bool {
        matches!(self.row().object, Object::Time(_))
    }
}
