//! Last until the stairs open.

use super::{Approach, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::text::count;

/// In a hunt, which adds a turn for each floor.
const TURNS: u32 = 32;

pub(super) const STAND: TaskRow = TaskRow {
    object: Object::Time(30),
    site: None,
    score: |milestone| (milestone == Milestone::TurnEnded).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Hold out for {}", count(left, "turn")),
    offer: "Hold out",
    advice: "More will keep coming, where the numbers show. Keep a loop to run on, and thin them out.",
    done: "you have held out.",
    furnish: |floor| Some(Quota { needed: TURNS + floor.depth(), spare: 0, sites: Vec::new() }),
    menace_share: 100,
    latecomers: Latecomers::Siege(TURNS),
    grace: 0,
    suits_a_first_floor: true,
    comeback: None,
    approach: Approach::Wait,
};
