//! Drawing monsters, and their traits, from the pools.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::chance::Dice;
use crate::content::{Breed, Kind};
use crate::game::run::table::Pools;

/// How many monsters start near, and are no shooters, so that something comes at once.
pub(super) const VANGUARD: usize = 2;
/// Even the dullest monster takes up room and turns.
const LEAST_MENACE: i32 = 35;
const TRAIT_MENACE: i32 = 10;
/// How many more monsters in a hundred have a trait on each floor.
const TRAIT_ODDS_PER_FLOOR: u32 = 7;

pub(super) struct Stock<'a> {
    pub pools: &'a Pools,
    pub depth: u32,
    pub is_fierce: bool,
}

impl Stock<'_> {
    /// The monsters that a floor starts with.
    pub fn garrison(&self, mut menace: i32, dice: &mut Dice) -> Vec<Breed> {
        let mut breeds: Vec<Breed> = Vec::new();
        while menace > 0 {
            let is_vanguard = breeds.len() < VANGUARD;
            let breed = self.breed(|kind| !is_vanguard || !kind.shoots(), dice);
            let cost = breed.kind.species().menace.max(LEAST_MENACE);
            menace -= cost + TRAIT_MENACE * breed.traits.iter().count() as i32;
            breeds.push(breed);
        }
        breeds
    }

    /// One that comes in later, on foot.
    pub fn latecomer(&self, dice: &mut Dice) -> Breed {
        self.breed(Kind::walks, dice)
    }

    fn breed(&self, suits: impl Fn(Kind) -> bool, dice: &mut Dice) -> Breed {
        let met = self
            .pools
            .monsters
            .iter()
            .filter(|&&(kind, first, _)| first <= self.depth && suits(kind));
        let kinds: Vec<_> =
            met.flat_map(|&(kind, _, weight)| vec![kind; weight as usize]).collect();
        let kind = *kinds.choose(dice).expect("the first floor has walkers");
        let fierce = if self.is_fierce { self.pools.fierce_trait_odds } else { 0 };
        let odds = self.pools.trait_odds + fierce + TRAIT_ODDS_PER_FLOOR * (self.depth - 1);
        let added = kind.species().traits.choose(dice).filter(|_| dice.random_range(0..100) < odds);
        added.map_or(Breed::of(kind), |&added| Breed::of(kind).with(added))
    }
}
