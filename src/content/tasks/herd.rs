//! Drive goats into a pen.

use super::{Approach, FAR, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::{Breed, Kind, Site, Trait};
use crate::grid::{Dir, Pos};
use crate::text::count;

pub(super) const HERD: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Goat),
    site: Some(Site::Pen),
    score: |milestone| match milestone {
        Milestone::Reached => Some(Score::Gain),
        Milestone::Caught(Kind::Goat) | Milestone::Slain(Kind::Goat) => Some(Score::Loss),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| format!("Pen {}", count(left, "goat")),
    offer: "Pen goats",
    advice: "Drive, shove or lead a goat onto the pen []. It steps straight away once you are within 2. If flipped, it follows and butts.",
    done: "that is the task done.",
    furnish,
    menace_share: 65,
    latecomers: Latecomers::Steady,
    grace: 8,
    suits_a_first_floor: false,
    comeback: None,
    approach: Approach::Drive,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 2 + u32::from(floor.is_deep());
    let pen = floor.square(7..=FAR - 1)?;
    let to_pen = floor.steps_to(&pen);
    for _ in 0..=needed {
        let others = floor.monster_places();
        // There is room behind each goat, and nothing between it and the pen.
        let can_be_driven = |at: Pos| {
            let behind = Dir::between(pen[0], at).map(|dir| at + dir);
            let straight = pen.iter().map(|tile| tile.steps_to(at) as u32).min();
            (3..=5).contains(&to_pen.height(at))
                && straight == to_pen.get(at)
                && behind.is_some_and(|behind| to_pen.floor().joins(at, behind))
                && others.iter().all(|other| other.steps_to(at) > 2)
        };
        let at = floor.spot(4..=u32::MAX, &can_be_driven)?;
        floor.add(Breed::of(Kind::Goat).with(Trait::Stone), at, 0);
    }
    Some(Quota { needed, spare: 1, sites: pen.into() })
}
