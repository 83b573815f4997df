//! The stoker comes up to the player, raises its shovel, and a turn later sweeps all round it.

use super::{Area, NIGHT_SIGHT, Pace, Plan, Reach, Release, Senses, Species, Tactic, WindUp};
use crate::content::{Blow, Stance, Trait};
use crate::grid::Dir;
use crate::pursuit::Mind;

pub(super) const STOKER: Species = Species {
    letter: 'k',
    tactic: &SHOVEL,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 40,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "raises its shovel, then sweeps all round",
    evading: "shuffles away",
    entrance: None,
};

const SHOVEL: Tactic = Tactic {
    chase: close_in,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: Some(WindUp {
        area: Area::Around(1),
        release: sweep,
        begins: "raises its shovel.",
        ends: None,
        event_name: Some("shovelled"),
        state: "Its shovel is raised.",
        tag: Some("shovel!"),
        will_begin: "raises its shovel",
        will_release: "sweeps all round it",
    }),
    heeds: 1,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn close_in(me: &mut dyn Senses) -> Plan {
    if me.place().steps_to(me.prey()) <= 1 { Plan::WindUp(None) } else { Plan::Approach }
}

fn sweep(me: &mut dyn Release) {
    for at in me.marked_tiles() {
        me.strike(at, Blow::Sweep);
    }
    for dir in Dir::CARDINAL {
        me.bump(dir);
    }
}
