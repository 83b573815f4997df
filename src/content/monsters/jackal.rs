//! The jackal and the dog run down the nearest evader and eat it. With none to hunt, the jackal
//! comes for the player, and the dog comes to heel.

use super::{NIGHT_SIGHT, Pace, Plan, Reach, Senses, Species, Tactic};
use crate::content::Stance;
use crate::pursuit::Mind;

/// How far off each smells an evader.
const JACKALS_NOSE: i32 = 24;
const DOGS_NOSE: i32 = 5;
/// The dog keeps this near to the player.
const HEEL: i32 = 2;

pub(super) const JACKAL: Species = Species {
    letter: 'j',
    tactic: &SCAVENGE,
    pace: Pace::Fast,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: false,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 70,
    charges: 1,
    traits: &[],
    chasing: "eats the nearest evader, or else hunts you",
    evading: "runs, and is food for other jackals",
    entrance: None,
};

pub(super) const DOG: Species = Species {
    letter: 'd',
    tactic: &RETRIEVE,
    pace: Pace::Fast,
    first_stance: Stance::Chase,
    can_flip: false,
    is_tough: true,
    takes_a_toll: false,
    is_small: false,
    is_tame: true,
    night_sight: i32::MAX,
    leaves: None,
    menace: 0,
    charges: 1,
    traits: &[],
    chasing: "is yours: it follows you, and eats evaders",
    evading: "never: it cannot be flipped",
    entrance: Some("the dog shakes itself, and comes to heel."),
};

const SCAVENGE: Tactic = Tactic {
    chase: |me| run_down_an_evader(me, JACKALS_NOSE).unwrap_or(Plan::Approach),
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: None,
    heeds: JACKALS_NOSE,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

const RETRIEVE: Tactic = Tactic {
    chase: |me| run_down_an_evader(me, DOGS_NOSE).unwrap_or_else(|| come_to_heel(me)),
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: None,
    heeds: DOGS_NOSE,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};

fn run_down_an_evader(me: &mut dyn Senses, nose: i32) -> Option<Plan> {
    let meal = me.nearest_meal(nose)?;
    if me.floor().joins(me.place(), meal) {
        return Some(Plan::Maul(meal));
    }
    Some(me.step_toward(meal).map_or(Plan::Wait, Plan::Step))
}

fn come_to_heel(me: &mut dyn Senses) -> Plan {
    let master = me.prey();
    if me.place().steps_to(master) <= HEEL {
        return Plan::Wait;
    }
    me.step_toward(master).map_or(Plan::Wait, Plan::Step)
}
