//! The colossus is so heavy that the floor cracks where it has walked.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Species, Tactic};
use crate::content::{Stance, Terrain, Trait};
use crate::pursuit::Mind;

pub(super) const COLOSSUS: Species = Species {
    letter: 'x',
    tactic: &TRAMP,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: Some(Terrain::Crack),
    menace: 50,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Deaf],
    chasing: "follows you, and cracks the floor",
    evading: "backs away, and cracks the floor",
    entrance: None,
};

const TRAMP: Tactic = Tactic {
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
