//! Ring bells. In a hunt each calls a wave, so the player sets the pace.

use super::{Approach, DONE, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::Find;
use crate::text::count;

pub(super) const BELLS: TaskRow = TaskRow {
    object: Object::Prize(Find::Bell),
    site: None,
    score: |milestone| matches!(milestone, Milestone::Took(Find::Bell)).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Ring {}", count(left, "bell")),
    offer: "Ring the bells",
    advice: "Step on a bell to ring it. Each calls a wave of monsters, so choose your moment.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 110,
    latecomers: Latecomers::Waves,
    grace: 5,
    comeback: None,
    approach: Approach::Fetch,
};

/// The bells stand round the stairs, so that none is a long walk from the next.
fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 3;
    let to_stairs = floor.steps_to(&floor.stairs());
    let mut bells = Vec::new();
    for _ in 0..needed {
        let at = floor.spot(3..=7, &|at| {
            (2..=4).contains(&to_stairs.height(at)) && bells.iter().all(|&it| at.steps_to(it) >= 4)
        })?;
        floor.put(Find::Bell, at);
        bells.push(at);
    }
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
