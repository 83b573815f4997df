//! How far a task has got.

use std::sync::Arc;

use super::Event;
use crate::content::{Find, Milestone, Score, TaskKind};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TaskProgress {
    Open,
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
        self.progress == TaskProgress::Open
    }

    /// What an event counts for, while the task is running.
    pub fn score(&self, event: &Event) -> Option<Score> {
        (self.kind.row().score)(milestone(event)?).filter(|_| self.is_running())
    }

    /// Whether an event is the kind of thing that the task asks for, even if it has just ended it.
    pub fn is_gain(&self, event: &Event) -> bool {
        milestone(event).and_then(self.kind.row().score) == Some(Score::Gain)
    }

    /// Counts an event, and returns another if that decides the task.
    pub(super) fn note(&mut self, event: &Event) -> Option<Event> {
        match self.score(event)? {
            Score::Gain => self.left = self.left.saturating_sub(1),
            Score::Loss if self.spare > 0 => self.spare -= 1,
            Score::Loss => {
                self.progress = TaskProgress::Failed;
                return Some(Event::TaskFailed);
            }
        }
        if self.left > 0 {
            return None;
        }
        self.progress = TaskProgress::Done;
        Some(Event::TaskDone(self.kind))
    }
}

fn milestone(event: &Event) -> Option<Milestone> {
    Some(match event {
        Event::Caught(who) => Milestone::Caught(who.kind),
        Event::Slain(who, blow) => Milestone::Slain(who.kind, *blow),
        Event::Reached(..) => Milestone::Reached,
        Event::IdolTaken => Milestone::Took(Find::Idol),
        Event::Rang => Milestone::Took(Find::Bell),
        Event::KeyTaken => Milestone::Took(Find::Key),
        Event::TurnEnded => Milestone::TurnEnded,
        _ => return None,
    })
}
