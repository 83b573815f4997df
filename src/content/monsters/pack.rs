//! The pack hunters walk by the best mind that the floor allows, with others of their speed.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

pub(super) const MASTIFF: Species = Species {
    letter: 'm',
    tactic: &HUNT,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 60,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "hunts in packs; two will corner you",
    evading: "makes for a loop, and keeps to it",
    entrance: None,
};

pub(super) const ERMINE: Species = Species {
    letter: 'e',
    tactic: &HUNT,
    pace: Pace::Even,
    first_stance: Stance::Evade,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: true,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 0,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "comes to bite, so a flip lures it",
    evading: "cannot be outrun on a loop",
    entrance: None,
};

pub(super) const COURSER: Species = Species {
    letter: 'c',
    tactic: &HUNT,
    pace: Pace::Fast,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 110,
    charges: 1,
    // One that could not be flipped or caught would be a second warden.
    traits: &[Trait::Howling, Trait::Skittish],
    chasing: "runs you down, even on a loop",
    evading: "is gone before you can follow",
    entrance: None,
};

pub(super) const WARDEN: Species = Species {
    letter: 'w',
    tactic: &HUNT,
    pace: Pace::Fast,
    first_stance: Stance::Chase,
    can_flip: false,
    is_tough: false,
    takes_a_toll: true,
    is_small: false,
    is_tame: false,
    night_sight: i32::MAX,
    leaves: None,
    menace: 110,
    charges: 1,
    traits: &[],
    chasing: "comes when you linger, and never tires",
    evading: "never: it cannot be flipped",
    entrance: None,
};

const HUNT: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Perfect),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: true,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Bite,
    wind_up: None,
    heeds: 1,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};
