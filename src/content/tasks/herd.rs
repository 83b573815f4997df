//! Drive goats into a pen.

use super::{Approach, DONE, Furnisher, Latecomers, Milestone, Object, Quota, Score, TaskRow};
use crate::content::{Breed, Kind, Site, Trait};
use crate::grid::{Dir, Pos};
use crate::text::count;

pub(super) const HERD: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Goat),
    site: Some(Site::Pen),
    score: |milestone| match milestone {
        Milestone::Reached => Some(Score::Gain),
        Milestone::Caught(Kind::Goat) | Milestone::Slain(Kind::Goat, _) => Some(Score::Loss),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| format!("Pen {}", count(left, "goat")),
    offer: "Pen goats",
    advice: "Drive, shove or lead a goat onto the pen []. It steps straight away once you are within 2. If flipped, it follows and butts.",
    done: DONE,
    furnish: Some(furnish),
    menace_share: 65,
    latecomers: Latecomers::Steady,
    grace: 8,
    comeback: None,
    approach: Approach::Drive,
};

fn furnish(floor: &mut dyn Furnisher) -> Option<Quota> {
    let needed = 2;
    let pen = floor.square(4..=7)?;
    let to_pen = floor.steps_to(&pen);
    for _ in 0..=needed {
        let others = floor.monster_places();
        // There is room behind each goat, and nothing between it and the pen.
        let can_be_driven = |at: Pos| {
            let behind = Dir::between(pen[0], at).map(|dir| at + dir);
            let straight = pen.iter().map(|tile| tile.steps_to(at) as u32).min();
            (2..=3).contains(&to_pen.height(at))
                && straight == to_pen.get(at)
                && behind.is_some_and(|behind| to_pen.floor().joins(at, behind))
                && others.iter().all(|other| other.steps_to(at) > 1)
        };
        let at = floor.spot(3..=u32::MAX, &can_be_driven)?;
        floor.add(Breed::of(Kind::Goat).with(Trait::Stone), at, 0);
    }
    Some(Quota { needed, spare: 1, sites: pen.into() })
}
