//! The golem walks by the brick rule.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

pub(super) const GOLEM: Species = Species {
    letter: 'b',
    tactic: &PLOD,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 15,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Deaf],
    chasing: "heads straight at you, blind to detours",
    evading: "backs straight away, into any corner",
    entrance: None,
};

const PLOD: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Brick),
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
