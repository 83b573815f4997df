//! The classic run: eight floors in fog, each with a key to take from an ermine.

use super::Upgrade::*;
use super::table::{Contents, FloorPlan, Floors, RunTable};
use crate::content::Item;
use crate::content::Kind::*;
use crate::content::Kind::{self};
use crate::game::rules::{Rules, Temper};
use crate::map::generate::Family::*;
use crate::map::generate::Family::{self};

pub(super) const TABLE: RunTable = RunTable {
    floors: Floors::Fixed(&[
        plan("Brickworks", Rooms, 250, &[(1, Ermine), (4, Golem)]),
        plan("Warrens", Caves, 200, &[(1, Ermine), (2, Mastiff), (3, Golem)]),
        plan("Colonnade", Pillars, 180, &[(1, Ermine), (2, Turret), (4, Mastiff), (2, Golem)]),
        plan("Sump", Pits, 180, &[(1, Ermine), (2, Ram), (5, Mastiff), (2, Golem)]),
        plan(
            "Kennels",
            Rooms,
            180,
            &[(1, Ermine), (2, Courser), (4, Mastiff), (1, Turret), (1, Golem)],
        ),
        plan(
            "Snake Den",
            Caves,
            180,
            &[(1, Ermine), (3, Adder), (4, Mastiff), (2, Courser), (1, Golem)],
        ),
        plan(
            "Flood",
            Pits,
            180,
            &[(1, Ermine), (2, Slinger), (4, Courser), (4, Mastiff), (1, Adder)],
        ),
        plan(
            "Great Hall",
            Pillars,
            200,
            &[(3, Ermine), (3, Courser), (4, Mastiff), (1, Adder), (2, Slinger), (1, Ram)],
        ),
    ]),
    rules: Rules {
        max_charges: Some(5),
        flip_cost: 3,
        horn_reach: Some(8),
        flip_turns: Some(6),
        dash_cooldown: Some(10),
        temper: Temper::Desperate,
        ..Rules::MAP
    },
    sight: Some(8),
    hearts: 3,
    charges: 5,
    floor_charges: 0,
    refill_turns: 25,
    born_with: &[],
    upgrades: &[
        Heart, Quiver, Echo, Breath, Fleet, Leap, HeavyHand, Pierce, Barbs, SoftStep, Nose,
        Momentum, Startle,
    ],
    items: &[Item::Decoy, Item::Snare, Item::Smoke, Item::Swap, Item::Gust],
    shop: None,
    warden_intervals: &[30, 20, 10, 5, 2],
    warden_warning: 15,
    warden_leaves: false,
    noise: 0,
};

const fn plan(
    name: &'static str,
    family: Family,
    patience: u32,
    monsters: &'static [(usize, Kind)],
) -> FloorPlan {
    FloorPlan { name, family, patience, contents: Contents::Keyed(monsters) }
}
