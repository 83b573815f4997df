//! The goat steps straight away from the player, so it can be driven.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Senses, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

/// It grazes until the player is this near.
const SHY: i32 = 2;

pub(super) const GOAT: Species = Species {
    letter: 'g',
    tactic: &GRAZE,
    pace: Pace::Even,
    first_stance: Stance::Evade,
    can_flip: true,
    is_tough: true,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 0,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "follows you, and butts",
    evading: "steps straight away once you are within 2",
    entrance: None,
};

const GRAZE: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: graze,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Brick,
    hunts_in_packs: false,
    // Or driving it would drown it.
    is_sure_footed: true,
    hides: false,
    reach: Reach::Step,
    wind_up: None,
    heeds: 1,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn graze(me: &mut dyn Senses) -> Plan {
    if me.place().steps_to(me.prey()) > SHY { Plan::Step(me.place()) } else { Plan::Evade }
}
