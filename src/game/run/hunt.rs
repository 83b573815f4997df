//! The hunt: ten small floors in plain sight, each with a task, and a rival on the fifth and last.

use super::Upgrade::*;
use super::table::{Floors, Pay, Pools, RunTable, Shop};
use crate::content::Kind::*;
use crate::content::{Item, TaskKind};
use crate::game::rules::{Rules, Temper};
use crate::map::generate::Family;

pub(crate) const PREMISE: &str = "Your old partner has sold the quarry's beasts to the warden, and gone \
    to ground ten floors down with the twin of your horn. Follow him, take it back, and ride the lift out.";

/// For the tracker at rank 0. Each hunter and each rank changes it.
pub(super) const TABLE: RunTable = RunTable {
    floors: Floors::Drawn(Pools {
        floors: 10,
        rivals: [(5, 2), (10, 3)],
        tasks: &[
            TaskKind::Course,
            TaskKind::Herd,
            TaskKind::Heist,
            TaskKind::Fell,
            TaskKind::Stand,
        ],
        grounds: &[
            ("Brickworks", Family::Rooms),
            ("Colonnade", Family::Pillars),
            ("Sump", Family::Pits),
            ("Warrens", Family::Caves),
        ],
        calm_pay: &[Pay::Purse, Pay::Rest, Pay::Upgrade],
        fierce_pay: &[Pay::Upgrade, Pay::Upgrade, Pay::Upgrade, Pay::Heart],
        monsters: &[
            (Golem, 1, 5),
            (Mastiff, 1, 4),
            (Adder, 1, 6),
            (Ram, 1, 5),
            (Turret, 2, 2),
            (Slinger, 2, 6),
            (Courser, 3, 6),
        ],
        menace: 95,
        menace_per_floor: 66,
        fierce_menace: 110,
        fierce_trait_odds: 30,
        trait_odds: 28,
        reinforcement: 8,
        patience: 49,
    }),
    rules: Rules {
        waking_sight: 3,
        max_charges: Some(5),
        flip_cost: 3,
        horn_reach: Some(3),
        flip_turns: Some(5),
        dash_cooldown: Some(8),
        temper: Temper::Drilled,
        ..Rules::MAP
    },
    sight: None,
    hearts: 3,
    charges: 5,
    floor_charges: 3,
    refill_turns: 8,
    born_with: &[],
    upgrades: &[
        Momentum, HeavyHand, Startle, Barbs, Vault, Sprint, Caltrops, BellWire, Slam, Harpoon,
        Burst, Terror, Panic, Shock, Hunger, Poacher, Breath, TrueNote, Quake, Undertow, Tripwire,
        Dread, Recall,
    ],
    items: &[Item::Decoy, Item::Snare, Item::Smoke, Item::Swap, Item::Gust],
    shop: Some(Shop { bandage: 4, item: 2, upgrade: 5 }),
    warden_intervals: &[30, 20, 15, 10, 5, 1],
    warden_warning: 10,
    warden_leaves: true,
    noise: 3,
};
