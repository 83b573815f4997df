//! Last until the stairs open.

use super::{Approach, Latecomers, Milestone, Object, Score, TaskRow};
use crate::text::count;

pub(super) const STAND: TaskRow = TaskRow {
    object: Object::Time(30),
    site: None,
    score: |milestone| (milestone == Milestone::TurnEnded).then_some(Score::Gain),
    is_stealthy: false,
    goal: |left| format!("Hold out for {}", count(left, "turn")),
    offer: "Hold out",
    advice: "Keep a loop to run on, and thin them out.",
    done: "you have held out. The stairs are open.",
    furnish: None,
    menace_share: 100,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: None,
    approach: Approach::Wait,
};
