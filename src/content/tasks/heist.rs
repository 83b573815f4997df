//! Take the idol from among sleepers.

use std::ops::RangeInclusive;

use super::{Approach, DONE, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::Find;

/// The steps from the idol to the start, and to the stairs.
const GETAWAY: RangeInclusive<u32> = 7..=9;

pub(super) const HEIST: TaskRow = TaskRow {
    object: Object::Prize(Find::Idol),
    site: None,
    score: |milestone| (milestone == Milestone::Took(Find::Idol)).then_some(Score::Gain),
    is_stealthy: true,
    goal: |_| "Take the idol".into(),
    offer: "Steal the idol",
    advice: "Sleepers wake within three tiles. The idol Ω wakes them all, so choose your way out first.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 115,
    latecomers: Latecomers::Steady,
    grace: 8,
    comeback: None,
    approach: Approach::Fetch,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let to_stairs = floor.steps_to(&floor.stairs());
    let at = floor.spot(GETAWAY, &|at| GETAWAY.contains(&to_stairs.height(at)))?;
    floor.put(Find::Idol, at);
    Some(Quota { needed: 1, spare: 0, sites: Vec::new() })
}
