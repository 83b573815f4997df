//! Drown monsters.

use super::{Approach, DONE, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::Blow;
use crate::text::count;

pub(super) const DROWN: TaskRow = TaskRow {
    object: Object::Kills(3),
    site: None,
    score: |milestone| matches!(milestone, Milestone::Slain(_, Blow::Water)).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Drown {}", count(left, "monster")),
    offer: "Drown monsters",
    advice: "Lead them onto a dry channel and step on a lever, or shove them into water.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 110,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Contrive,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 3 + 3 * u32::from(floor.is_set_piece());
    Some(Quota { needed, spare: 0, sites: Vec::new() })
}
