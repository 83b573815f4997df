//! Get monsters crushed, trampled or swept away.

use super::{
    Approach, DONE, Furnisher, Latecomers, Milestone, NEAR, Object, Quota, Score, TaskRow,
};
use crate::content::{Blow, Breed, Kind};
use crate::text::count;

pub(super) const WRECK: TaskRow = TaskRow {
    object: Object::Kills(3),
    site: None,
    score: |milestone| {
        matches!(milestone, Milestone::Slain(_, Blow::Crush | Blow::Trample | Blow::Sweep))
            .then_some(Score::Gain)
    },
    is_stealthy: false,
    goal: |left| format!("Get {} crushed", count(left, "monster")),
    offer: "Run monsters down",
    advice: "Stand behind a cart until they are on its rails, and step at it. A kill by a ram or a stoker counts too.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 100,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Contrive,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 3 + 3 * u32::from(floor.is_set_piece());
    for _ in 0..needed {
        floor.post(Breed::of(Kind::Golem), NEAR)?;
    }
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
