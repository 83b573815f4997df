//! Catch hares before they reach a burrow.

use std::ops::RangeInclusive;

use super::{Approach, DONE, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::{Breed, Kind, Site};
use crate::text::count;

const HARE_INTERVAL: u32 = 7;
/// The steps that a hare has to run.
const TO_BURROW: RangeInclusive<u32> = 11..=13;

pub(super) const COURSE: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Hare),
    site: Some(Site::Burrow),
    score: |milestone| match milestone {
        Milestone::Caught(Kind::Hare) | Milestone::Slain(Kind::Hare, _) => Some(Score::Gain),
        Milestone::Reached => Some(Score::Loss),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| format!("Catch {}", count(left, "hare")),
    offer: "Catch hares",
    advice: "Hares run for the burrows (). A hare never passes you, so corner it; or flip it, and catch it as the flip ends.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 100,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Waylay,
};

/// The hares start on the far side one by one, and their burrows are behind the player.
fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 2 + u32::from(floor.is_set_piece());
    let first = floor.spot(2..=5, &|_| true)?;
    let second = floor.spot(0..=7, &|at| at.steps_to(first) >= 5)?;
    let to_burrow = floor.steps_to(&[first, second]);
    for hare in 0..=needed {
        let at = floor.spot(0..=u32::MAX, &|at| TO_BURROW.contains(&to_burrow.height(at)))?;
        floor.add(Breed::of(Kind::Hare), at, hare * HARE_INTERVAL);
    }
    Some(Quota { needed, spare: 1, sites: vec![first, second] })
}
