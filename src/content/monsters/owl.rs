//! The owl knows where the player is in the dark, and so all the others do.

use super::stalk::STALK;
use super::{Pace, Species};
use crate::content::{Stance, Trait};

pub(super) const OWL: Species = Species {
    letter: 'l',
    tactic: &STALK,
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
