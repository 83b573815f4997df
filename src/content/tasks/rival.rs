//! Catch the rival, who comes back each time with a new trait.

use super::{Approach, Latecomers, Milestone, Object, Score, TaskRow, Verbs};
use crate::content::{Breed, Kind, Trait};

/// His trait with one life left, with two and with three.
const LESSONS: [Trait; 3] = [Trait::Deaf, Trait::Skittish, Trait::Shelled];

pub(super) const RIVAL: TaskRow = TaskRow {
    object: Object::Quarry(Kind::Rival),
    site: None,
    score: |milestone| match milestone {
        Milestone::Caught(Kind::Rival) | Milestone::Slain(Kind::Rival, _) => Some(Score::Gain),
        _ => None,
    },
    is_stealthy: false,
    goal: |left| match left {
        1 => "Catch the rival".into(),
        _ => format!("Catch the rival {left} times"),
    },
    offer: "Face the rival",
    advice: "Flip him and catch him. His horn, once raised, flips all near him a turn later. A blow only knocks him flat.",
    done: "you wrest the horn from him.",
    furnish: None,
    menace_share: 85,
    latecomers: Latecomers::Steady,
    grace: 0,
    comeback: Some(with_a_lesson),
    approach: Approach::Waylay,
};

/// He is given no trait that the player has no answer to.
fn with_a_lesson(lives: u32, verbs: Verbs) -> Vec<Breed> {
    let lesson = match LESSONS[lives.saturating_sub(1) as usize % LESSONS.len()] {
        Trait::Deaf if !verbs.has_bolt => Trait::Howling,
        Trait::Skittish if !verbs.has_dash => Trait::Shelled,
        lesson => lesson,
    };
    vec![Breed::of(Kind::Rival).with(lesson)]
}
