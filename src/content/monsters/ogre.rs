//! The ogre walks by the shortest way, and heeds no pack.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

pub(super) const OGRE: Species = Species {
    letter: 'o',
    tactic: &LUMBER,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 50,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "follows you by the shortest way, alone",
    evading: "backs away from you",
    entrance: None,
};

const LUMBER: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Brick,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: None,
    heeds: 1,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};
