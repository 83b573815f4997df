//! The heron marks a short line, over water or not, and spears all on it a turn later.

use super::{Area, NIGHT_SIGHT, Pace, Plan, Reach, Release, Senses, Species, Tactic, WindUp};
use crate::content::{Blow, Stance, Trait};
use crate::grid::Dir;
use crate::pursuit::Mind;

pub(super) const HERON: Species = Species {
    letter: 'n',
    tactic: &SPEAR,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 45,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "marks three tiles, even over water",
    evading: "stalks away",
    entrance: None,
};

const SPEAR: Tactic = Tactic {
    chase: take_aim,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: Some(WindUp {
        area: Area::Thrust(3),
        release: spear,
        begins: "draws back its bill.",
        ends: None,
        event_name: Some("speared"),
        state: "Its bill is drawn back.",
        tag: None,
        will_begin: "marks a line",
        will_release: "spears its line",
    }),
    heeds: 1,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn take_aim(me: &mut dyn Senses) -> Plan {
    let dir = Dir::between(me.place(), me.prey());
    if me.would_mark(dir).contains(&me.prey()) { Plan::WindUp(dir) } else { Plan::Approach }
}

fn spear(me: &mut dyn Release) {
    for at in me.marked_tiles() {
        me.strike(at, Blow::Spear);
    }
}
