//! The colossus is so heavy that the floor cracks where it has walked.

use super::stalk::STALK;
use super::{NIGHT_SIGHT, Pace, Species};
use crate::content::{Stance, Terrain, Trait};

pub(super) const COLOSSUS: Species = Species {
    letter: 'x',
    tactic: &STALK,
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
