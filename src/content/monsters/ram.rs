//! The ram marks a line, rushes down it a turn later, and then needs a turn to recover.

use super::{
    Area, NIGHT_SIGHT, Pace, Plan, Reach, Release, Senses, Species, Struck, Tactic, WindUp,
};
use crate::content::{Blow, Stance, Trait};
use crate::grid::Dir;
use crate::pursuit::Mind;

pub(super) const RAM: Species = Species {
    letter: 'r',
    tactic: &RUSH,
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
    chasing: "marks a line, then tramples all on it",
    evading: "lumbers off to open ground",
    entrance: None,
};

const RUSH: Tactic = Tactic {
    chase: line_up,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Perfect),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: Some(WindUp {
        area: Area::Line(8),
        release: rush,
        begins: "lowers its head.",
        ends: None,
        event_name: None,
        state: "About to rush.",
        tag: None,
        will_begin: "marks a line",
        will_release: "rushes",
    }),
    heeds: 1,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn line_up(me: &mut dyn Senses) -> Plan {
    let prey = me.prey();
    let dir = Dir::between(me.place(), prey);
    let line = me.would_mark(dir);
    if line.contains(&prey) && !me.spares_a_friend(&mut line.into_iter(), prey) {
        Plan::WindUp(dir)
    } else {
        Plan::Approach
    }
}

fn rush(me: &mut dyn Release) {
    for at in me.marked_tiles() {
        let goes_on = match me.strike(at, Blow::Trample) {
            Struck::Player => true,
            Struck::Cleared => me.move_to(at),
            Struck::Survivor => false,
        };
        if !goes_on {
            break;
        }
    }
    if let Some(dir) = me.aim() {
        me.bump(dir);
    }
    me.rest(1);
}
