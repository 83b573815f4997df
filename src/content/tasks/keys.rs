//! Take the keys that ermines carry.

use super::{
    Approach, DONE, Furnisher, Latecomers, Milestone, NEAR, Object, Quota, Score, TaskRow,
};
use crate::content::{Breed, Find, Kind};
use crate::text::count;

pub(super) const KEYS: TaskRow = TaskRow {
    object: Object::Carrier(Kind::Ermine),
    site: None,
    score: |milestone| matches!(milestone, Milestone::Took(Find::Key)).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Take {} from ermines", count(left, "key")),
    offer: "Take the keys",
    advice: "A key jingles, so you hear its ermine from afar. Flip it and catch it as the flip ends. If it is killed, pick the key up.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 100,
    latecomers: Latecomers::Steady,
    grace: 20,
    comeback: None,
    approach: Approach::Pursue,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 1 + u32::from(floor.is_set_piece());
    for _ in 0..needed {
        floor.post(Breed::of(Kind::Ermine), NEAR)?;
    }
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
