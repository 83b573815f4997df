//! The hare runs for a burrow, but never past its hunter.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Senses, Species, Tactic};
use crate::content::{Site, Stance, Trait};
use crate::grid::Pos;
use crate::pursuit::Mind;

pub(super) const HARE: Species = Species {
    letter: 'h',
    tactic: &BURROW,
    pace: Pace::Even,
    first_stance: Stance::Evade,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: true,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 0,
    charges: 1,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "comes to kick, so a flip turns it back",
    evading: "runs for a burrow, but never past you",
    entrance: None,
};

const BURROW: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: make_for_a_burrow,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: None,
    heeds: 1,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn make_for_a_burrow(me: &mut dyn Senses) -> Plan {
    let from = me.place();
    let hunter = me.prey();
    let is_free = |&to: &Pos| to == from || me.is_vacant(to);
    let is_safe = |&to: &Pos| to != hunter && !me.floor().joins(to, hunter);
    let moves: Vec<_> = me.floor().moves(from).filter(is_free).filter(is_safe).collect();
    let Some(to_burrow) = me.steps_to(Site::Burrow) else { return Plan::Evade };
    let rank = |&to: &Pos| (to_burrow.height(to), -to.distance_squared(hunter));
    moves.into_iter().min_by_key(rank).map_or(Plan::Evade, Plan::Step)
}
