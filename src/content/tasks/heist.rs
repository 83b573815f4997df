//! Take the idol from among sleepers.

use super::{Approach, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::Find;

pub(super) const HEIST: TaskRow = TaskRow {
    object: Object::Prize(Find::Idol),
    site: None,
    score: |milestone| (milestone == Milestone::PrizeTaken).then_some(Score::Gain),
    is_stealthy: true,
    goal: |_| "Take the idol".into(),
    offer: "Steal the idol",
    advice: "Sleepers wake within three tiles. The idol Ω wakes them all, so choose your way out first.",
    done: "that is the task done.",
    furnish: |_| Some(Quota { needed: 1, spare: 0, sites: Vec::new() }),
    menace_share: 130,
    latecomers: Latecomers::Steady,
    grace: 8,
    suits_a_first_floor: true,
    comeback: None,
    approach: Approach::Fetch,
};
