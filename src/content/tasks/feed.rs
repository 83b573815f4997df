//! Have jackals eat evaders.

use super::{
    Approach, DONE, Furnisher, Latecomers, Milestone, NEAR, Object, Quota, Score, TaskRow,
};
use crate::content::{Blow, Breed, Kind};
use crate::text::count;

pub(super) const FEED: TaskRow = TaskRow {
    object: Object::Kills(3),
    site: None,
    score: |milestone| matches!(milestone, Milestone::Slain(_, Blow::Maul)).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Feed the jackals {}", count(left, "meal")),
    offer: "Feed the jackals",
    advice: "Step on a latch to let a jackal out. It eats whatever evades, so flip its dinner before it turns on you.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 100,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Contrive,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 3 + u32::from(floor.is_set_piece());
    floor.post(Breed::of(Kind::Ermine), NEAR)?;
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
