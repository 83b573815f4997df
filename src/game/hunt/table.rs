//! The figures that a hunt is played by. Each hunter and each rank changes them.

use super::Upgrade;
use crate::content::{Item, Set};
use crate::game::rules::{Knack, Rules, Temper};

pub(crate) struct HuntTable {
    pub rules: Rules,
    pub hearts: u32,
    /// At the start of the hunt, and at least at the start of each floor.
    pub charges: u32,
    pub floor_charges: u32,
    /// A last charge comes back in this time, or a missed bolt could strand the player.
    pub refill_turns: u32,
    pub born_with: &'static [Upgrade],
    /// On sale at the stairs. Their order is part of what a seed means.
    pub items: &'static [Item],
    /// In loot.
    pub bandage_price: u32,
    pub item_price: u32,
    /// The menace that each floor starts with.
    pub menace: [i32; FLOORS as usize],
    /// In a hundred, that a monster which may have a trait has one.
    pub trait_odds: u32,
    /// How new monsters come in on each floor.
    pub bands: [Band; FLOORS as usize],
    /// None sets out while this many monsters are awake, or no turn could be spared for a machine.
    pub crowd: [usize; FLOORS as usize],
    /// The turns until the first warden on each floor.
    pub patience: [u32; FLOORS as usize],
    /// The turns from each warden to the next. The last is repeated, and is too short for them to
    /// be killed as fast as they come.
    pub warden_intervals: &'static [u32],
    /// How many turns sooner a broken seal brings him.
    pub seal_noise: u32,
    pub rival_lives: u32,
}

/// So many monsters come in together, every so many turns.
#[derive(Clone, Copy)]
pub(crate) struct Band {
    pub size: usize,
    pub interval: u32,
}

pub(crate) const FLOORS: u32 = 10;

/// At rank 0, before the hunter has changed it.
pub(super) fn first_table() -> HuntTable {
    HuntTable {
        rules: Rules {
            waking_sight: 3,
            max_charges: Some(5),
            flip_cost: 3,
            horn_reach: Some(3),
            flip_turns: Some(5),
            dash_cooldown: Some(8),
            temper: Temper::Drilled,
            knacks: Set::from_iter([Knack::DrawsQuickly, Knack::EarnsBounties]),
            ..Rules::MAP
        },
        hearts: 3,
        charges: 5,
        floor_charges: 3,
        refill_turns: 8,
        born_with: &[],
        items: &[Item::Decoy, Item::Snare, Item::Smoke, Item::Swap, Item::Gust],
        bandage_price: 20,
        item_price: 8,
        menace: [120, 190, 280, 330, 400, 480, 440, 500, 580, 400],
        trait_odds: 40,
        bands: [(1, 5), (1, 4), (1, 3), (1, 2), (1, 2), (1, 2), (2, 3), (2, 3), (2, 3), (1, 3)]
            .map(|(size, interval)| Band { size, interval }),
        crowd: [6, 7, 8, 10, 10, 11, 11, 11, 12, 9],
        patience: [56, 44, 42, 35, 33, 34, 32, 32, 33, 34],
        warden_intervals: &[16, 14, 12, 10, 5, 1],
        seal_noise: 6,
        rival_lives: 3,
    }
}
