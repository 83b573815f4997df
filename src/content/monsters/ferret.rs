//! The ferret hunts alone. It is small, so it takes any tunnel that gains it a step.

use super::stalk::STALK;
use super::{NIGHT_SIGHT, Pace, Species};
use crate::content::{Stance, Trait};

pub(super) const FERRET: Species = Species {
    letter: 'f',
    tactic: &STALK,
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
