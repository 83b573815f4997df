//! The plainest tactic: to come alone by the shortest way, and bite.

use super::{Plan, Reach, Tactic};
use crate::pursuit::Mind;

pub(super) const STALK: Tactic = Tactic {
    chase: |_| Plan::Approach,
    evade: |_| Plan::Evade,
    mind: Some(Mind::Field),
    best_evading_mind: Mind::Field,
    hunts_in_packs: false,
    is_sure_footed: false,
    hides: false,
    reach: Reach::Bite,
    wind_up: None,
    heeds: 1,
    kills_monsters: false,
    flips_monsters: false,
    watches_heading: false,
    watches_courses: false,
};
