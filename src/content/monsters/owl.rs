//! The owl knows where the player is in the dark, and so all the others do.

use super::{Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

pub(super) const OWL: Species = Species {
    letter: 'l',
    tactic: &SWOOP,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: 4,
    leaves: None,
    menace: 55,
    charges: 1,
    traits: &[Trait::Skittish, Trait::Howling],
    chasing: "finds you in the dark, and tells the rest",
    evading: "flaps away, and tells no one",
    entrance: None,
};

const SWOOP: Tactic = Tactic {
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
