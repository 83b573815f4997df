//! The slinger keeps its distance, and shoots when it has room to.

use super::turret::{is_in_range, shot_at_the_prey};
use super::{NIGHT_SIGHT, Pace, Plan, Reach, Senses, Species, Tactic};
use crate::content::Stance;
use crate::pursuit::Mind;

/// The steps from the prey that it likes to keep.
const NEAREST: i32 = 4;
const FARTHEST: i32 = 6;
/// With the prey this near, it would rather back away than shoot.
const CROWDED: i32 = 2;

pub(super) const SLINGER: Species = Species {
    letter: 's',
    tactic: &SKIRMISH,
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
    // Its aim is drawn where a badge would be.
    traits: &[],
    chasing: "keeps away, shoots where you will be",
    evading: "runs, and holds its fire",
    entrance: None,
};

const SKIRMISH: Tactic = Tactic {
    chase: skirmish,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Perfect),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Shot { spin_frames: 8 },
    wind_up: None,
    heeds: 1,
    kills_monsters: true,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: true,
};

fn skirmish(me: &mut dyn Senses) -> Plan {
    let from = me.place();
    let prey = me.prey();
    let gap = from.steps_to(prey);
    let retreat = me.retreat(NEAREST);
    let takes_aim = is_in_range(me, prey) && (gap > CROWDED || retreat.is_none());
    if takes_aim && let Some(ray) = shot_at_the_prey(me) {
        return Plan::Shoot(ray);
    }
    let is_placed = gap <= FARTHEST && me.line_to(prey).is_some_and(|it| !me.holds_its_fire(it));
    let step = match retreat {
        _ if gap > 1 && me.is_jostled() => me.approach(),
        Some(to) => to,
        None if is_placed => from,
        None => me.approach(),
    };
    if takes_aim { Plan::Cover { toward: prey, step } } else { Plan::Step(step) }
}
