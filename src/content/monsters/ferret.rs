//! The ferret hunts alone. It is small, so it takes any tunnel that gains it a step.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

pub(super) const FERRET: Species = Species {
    letter: 'f',
    tactic: &DART,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: true,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 55,
    charges: 1,
    traits: &[Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "takes the tunnels to head you off",
    evading: "bolts down the nearest hole",
    entrance: None,
};

const DART: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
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
