//! The turret stands and shoots: at the prey if it chases, and otherwise at the nearest monster.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, SHOT_RANGE, Senses, Species, Tactic};
use crate::content::Stance;
use crate::grid::{Pos, Ray};
use crate::pursuit::Mind;
use crate::sort;

pub(super) const TURRET: Species = Species {
    letter: 't',
    tactic: &GUARD,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 25,
    charges: 1,
    // Its aim is drawn where a badge would be.
    traits: &[],
    chasing: "swings round slowly, then fires",
    evading: "shoots at other monsters",
    entrance: None,
};

const GUARD: Tactic = Tactic {
    chase: fire_at_the_prey,
    evade: fire_at_a_monster,
    mind: None,
    best_evading_mind: Mind::Brick,
    hunts_in_packs: false,
    is_sure_footed: true,
    hides: false,
    reach: Reach::Shot { spin_frames: 4 },
    wind_up: None,
    heeds: SHOT_RANGE,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: true,
};

fn fire_at_the_prey(me: &mut dyn Senses) -> Plan {
    if !is_in_range(me, me.prey()) {
        return Plan::Wait;
    }
    let cover = Plan::Cover { toward: me.prey(), step: me.place() };
    shot_at_the_prey(me).map_or(cover, Plan::Shoot)
}

fn fire_at_a_monster(me: &mut dyn Senses) -> Plan {
    let from = me.place();
    let mut near: Vec<_> = from.within(SHOT_RANGE).filter(|&at| me.has_monster(at)).collect();
    sort::by_key(&mut near, |at| at.steps_to(from));
    let Some(at) = near.into_iter().find(|&at| is_in_range(me, at)) else { return Plan::Wait };
    let shot = if me.is_loaded() { me.lead(at, me.course_of(at)) } else { None };
    shot.map_or(Plan::Cover { toward: at, step: from }, Plan::Shoot)
}

pub(super) fn is_in_range(me: &dyn Senses, at: Pos) -> bool {
    me.place().steps_to(at) <= SHOT_RANGE && me.line_to(at).is_some()
}

pub(super) fn shot_at_the_prey(me: &dyn Senses) -> Option<Ray> {
    if !me.is_loaded() {
        return None;
    }
    me.lead(me.prey(), me.prey_course()).filter(|&ray| !me.holds_its_fire(ray))
}
