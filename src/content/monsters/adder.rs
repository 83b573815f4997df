//! The adder cuts the player off when it chases, and lies in cover when it evades.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Senses, Species, Tactic};
use crate::content::{Stance, Trait};
use crate::grid::Pos;
use crate::pursuit::Mind;

/// It heads for the tile this far ahead of the player.
const AMBUSH_STEPS: usize = 3;
/// How many tiles round it it searches for cover.
const COVER_SEARCH: i32 = 6;

pub(super) const ADDER: Species = Species {
    letter: 'a',
    tactic: &AMBUSH,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: true,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 60,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "heads for the tile three ahead of you",
    evading: "hides in grass",
    entrance: None,
};

const AMBUSH: Tactic = Tactic {
    chase: ambush,
    evade: |me| step_to_cover(me).map_or(Plan::Evade, Plan::Step),
    mind: Some(Mind::Perfect),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: true,
    reach: Reach::Bite,
    wind_up: None,
    heeds: COVER_SEARCH,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: true,
    watches_courses: false,
};

fn ambush(me: &mut dyn Senses) -> Plan {
    let from = me.place();
    let prey = me.prey();
    let ahead = me.floor().straight(prey, me.prey_heading());
    let post = ahead.take(AMBUSH_STEPS).last().unwrap_or(prey);
    // Once it is near, or between the two, it closes in: standing still is no defence.
    let gap = from.steps_to(prey);
    if gap <= 1 || from.steps_to(post) + gap <= post.steps_to(prey) {
        return Plan::Approach;
    }
    me.step_toward(post).map_or(Plan::Approach, Plan::Step)
}

/// A safe move to the nearest cover that it will reach well before its hunter.
fn step_to_cover(me: &mut dyn Senses) -> Option<Pos> {
    let from = me.place();
    let hunter = me.prey();
    let is_safe =
        |&at: &Pos| at.steps_to(hunter) > at.steps_to(from) + 1 && (at == from || me.is_vacant(at));
    let covers = me.cover_within(COVER_SEARCH).into_iter().filter(is_safe);
    match covers.min_by_key(|at| at.distance_squared(from))? {
        cover if cover == from => Some(from),
        cover => me.step_toward(cover).filter(|to| to.steps_to(hunter) > 1),
    }
}
