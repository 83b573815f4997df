//! Bring down ogres, which cannot be caught.

use super::{
    Approach, DONE, Furnisher, Latecomers, Milestone, NEAR, Object, Quota, Score, TaskRow,
};
use crate::content::{Breed, Kind, Trait};
use crate::text::count;

pub(super) const FELL: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Ogre),
    site: None,
    score: |milestone| match milestone {
        Milestone::Caught(Kind::Ogre) | Milestone::Slain(Kind::Ogre, _) => Some(Score::Gain),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| format!("Fell {}", count(left, "ogre")),
    offer: "Fell ogres",
    advice: "Ogres are stone. Get one crushed, drowned, eaten, rammed or shot.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 95,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Pursue,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    for steps in [NEAR, 9..=11] {
        floor.post(Breed::of(Kind::Ogre).with(Trait::Stone), steps)?;
    }
    Some(Quota { needed: 2, spare: 0, sites: Vec::new() })
}
