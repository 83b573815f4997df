//! Bring down ogres, which cannot be caught.

use super::{Approach, FAR, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::{Breed, Kind, Trait};
use crate::text::count;

pub(super) const FELL: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Ogre),
    site: None,
    score: |milestone| match milestone {
        Milestone::Caught(Kind::Ogre) | Milestone::Slain(Kind::Ogre) => Some(Score::Gain),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| format!("Fell {}", count(left, "ogre")),
    offer: "Fell ogres",
    advice: "Ogres are stone. Shove one into water, flip it with water behind it, or get it rammed or shot.",
    done: "that is the task done.",
    furnish,
    menace_share: 70,
    latecomers: Latecomers::Steady,
    grace: 0,
    suits_a_first_floor: true,
    comeback: None,
    approach: Approach::Pursue,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 1 + u32::from(floor.depth() > 1) + u32::from(floor.is_deep());
    for steps in [7, 12, FAR].into_iter().take(needed as usize) {
        floor.add_beyond(Breed::of(Kind::Ogre).with(Trait::Stone), steps)?;
    }
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
