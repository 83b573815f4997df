//! Goals that are won by moving monsters, and that can be failed.

use std::sync::Arc;

use super::{Event, World};
use crate::content::{Breed, Kind};
use crate::grid::Pos;

const NOTICE_TURNS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TaskKind {
    /// Catch hares before they reach a burrow.
    Course,
    /// Drive goats into a pen.
    Herd,
    /// Take the idol.
    Heist,
    /// Bring down ogres, which cannot be caught.
    Fell,
    /// Last until the lift comes.
    Stand,
    Rival,
}

impl TaskKind {
    /// The monsters that it counts.
    pub fn quarry(self) -> Option<Kind> {
        match self {
            Self::Course => Some(Kind::Hare),
            Self::Herd => Some(Kind::Goat),
            Self::Fell => Some(Kind::Ogre),
            Self::Rival => Some(Kind::Rival),
            Self::Heist | Self::Stand => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TaskProgress {
    Open,
    /// Still to be done, but the exit is open without it.
    Waived,
    Done,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task {
    pub kind: TaskKind,
    /// The quarry still needed, or the turns still to last.
    pub left: u32,
    /// How much of the quarry may yet be lost.
    pub spare: u32,
    /// The burrows, or the pen.
    pub sites: Arc<[Pos]>,
    pub progress: TaskProgress,
}

impl Task {
    pub fn new(kind: TaskKind, left: u32, spare: u32, sites: &[Pos]) -> Self {
        Self { kind, left, spare, sites: sites.into(), progress: TaskProgress::Open }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.progress, TaskProgress::Open | TaskProgress::Waived)
    }

    /// Counts an event, and returns another if that decides the task.
    pub(super) fn note(&mut self, event: &Event) -> Option<Event> {
        let is_quarry = |kind| self.kind.quarry() == Some(kind);
        let is_gain = match (self.kind, event) {
            _ if !self.is_running() => return None,
            (TaskKind::Heist, Event::IdolTaken) | (TaskKind::Stand, Event::TurnEnded) => true,
            (_, Event::Penned(_)) => true,
            (_, Event::Escaped(_)) => false,
            (kind, Event::Caught(who) | Event::Slain(who, _)) if is_quarry(who.kind) => {
                kind != TaskKind::Herd
            }
            _ => return None,
        };
        if is_gain {
            self.left = self.left.saturating_sub(1);
        } else if let Some(spare) = self.spare.checked_sub(1) {
            self.spare = spare;
        } else {
            self.progress = TaskProgress::Failed;
            return Some(Event::TaskFailed);
        }
        (self.left == 0).then(|| {
            self.progress = TaskProgress::Done;
            Event::TaskDone(self.kind)
        })
    }
}

/// A monster that comes in at the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    pub turn: u32,
    pub at: Pos,
    pub breed: Breed,
}

impl World {
    /// The arrivals that are near enough to be heard coming.
    pub fn announced(&self) -> impl Iterator<Item = &Arrival> {
        self.arrivals.iter().filter(|arrival| self.until(arrival.turn) <= NOTICE_TURNS)
    }
}
