//! What wins a floor.

use super::{Event, Task, TaskProgress};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Goal {
    Map(MapGoals),
    Task(Task),
}

/// What is left to do on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MapGoals {
    pub loot_left: u32,
    pub has_loot: bool,
    pub has_exit: bool,
    pub has_prey: bool,
}

impl Goal {
    /// Counts an event, and returns another if that decides something.
    pub(super) fn note(&mut self, event: &Event) -> Option<Event> {
        match (self, event) {
            // An upgrade can leave more loot than the map had.
            (Self::Map(goals), Event::Looted) => {
                goals.loot_left = goals.loot_left.saturating_sub(1)
            }
            (Self::Task(task), _) => return task.note(event),
            _ => {}
        }
        None
    }

    pub fn is_exit_open(&self) -> bool {
        match self {
            Self::Map(goals) => goals.loot_left == 0,
            Self::Task(task) => task.progress != TaskProgress::Open,
        }
    }

    pub fn task(&self) -> Option<&Task> {
        if let Self::Task(task) = self { Some(task) } else { None }
    }

    pub fn loot_left(&self) -> u32 {
        if let Self::Map(goals) = self { goals.loot_left } else { 0 }
    }

    pub fn keys_missing(&self) -> u32 {
        self.task()
            .filter(|task| task.kind.gives_keys() && task.is_running())
            .map_or(0, |task| task.left)
    }
}
