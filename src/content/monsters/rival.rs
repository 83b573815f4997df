//! The rival hangs back behind his hounds, and has a horn of his own. He raises it for a turn, and
//! then its blast flips every monster in reach.

use super::{Area, NIGHT_SIGHT, Pace, Plan, Reach, Release, Senses, Species, Tactic, WindUp};
use crate::content::{Stance, Trait};
use crate::pursuit::Mind;

const HORN_REACH: i32 = 6;
/// The turns from one blast until he can raise his horn again.
const BREATH_TURNS: u32 = 5;

pub(super) const RIVAL: Species = Species {
    letter: 'v',
    tactic: &COMMAND,
    pace: Pace::Even,
    first_stance: Stance::Chase,
    can_flip: true,
    is_tough: true,
    takes_a_toll: false,
    is_small: false,
    is_tame: false,
    night_sight: NIGHT_SIGHT,
    leaves: None,
    menace: 50,
    // He comes back harder to catch, so his catch pays for one more blast of the player's horn.
    charges: 3,
    traits: &[Trait::Stone, Trait::Shelled, Trait::Skittish, Trait::Deaf, Trait::Howling],
    chasing: "hangs back; his horn undoes your flips",
    evading: "raises his horn, and blows it a turn later",
    entrance: Some("the rival is here, with his horn."),
};

const COMMAND: Tactic = Tactic {
    chase: hang_back,
    evade: |me| if me.is_loaded() { Plan::WindUp(None) } else { Plan::Evade },
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Perfect,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Step,
    wind_up: Some(WindUp {
        area: Area::Around(0),
        release: blow,
        begins: "raises his horn.",
        ends: Some("blows his horn!"),
        event_name: Some("blew"),
        state: "His horn is raised.",
        tag: Some("horn!"),
        will_begin: "raises its horn",
        will_release: "blows its horn",
    }),
    heeds: HORN_REACH,
    kills_monsters: false,
    flips_monsters: true,
    watches_heading: false,
    watches_courses: false,
};

fn hang_back(me: &mut dyn Senses) -> Plan {
    let gap = me.place().steps_to(me.prey());
    // He keeps just beyond the player's longest move, so a hunter with no dash can take him too.
    let berth = 1 + me.prey_stride();
    if me.is_loaded() && would_gain_chasers(me) {
        Plan::WindUp(None)
    } else if gap <= 1 || gap > berth + 1 {
        Plan::Approach
    } else {
        Plan::Step(me.retreat(berth).unwrap_or(me.place()))
    }
}

fn would_gain_chasers(me: &dyn Senses) -> bool {
    let listeners = me.listeners(HORN_REACH);
    let evaders = listeners.iter().filter(|&&stance| stance == Stance::Evade).count();
    2 * evaders > listeners.len()
}

fn blow(me: &mut dyn Release) {
    me.reload(BREATH_TURNS);
    me.sound_horn(HORN_REACH);
}
