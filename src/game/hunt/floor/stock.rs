//! Drawing a floor's monsters, and their traits.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::chance::Dice;
use crate::content::{Breed, Kind, Place};
use crate::game::hunt::HuntTable;
use crate::game::hunt::table::Band;

/// How many monsters start near, and are no shooters, so that something comes at once.
pub(super) const VANGUARD: usize = 2;
/// Even the dullest monster takes up room and turns.
const LEAST_MENACE: i32 = 35;
/// After this many turns on a floor, only wardens come.
const LAST_ARRIVAL: u32 = 72;
/// No more than one monster in this many has a trait.
const TRAIT_SPACING: usize = 4;

/// What the monsters of one floor are drawn from.
pub(in crate::game::hunt) struct Stock<'a> {
    pub table: &'a HuntTable,
    pub place: Place,
    pub depth: u32,
}

impl Stock<'_> {
    /// The monsters that a floor starts with, given its `share` in a hundred of the usual menace.
    pub fn garrison(&self, share: i32, dice: &mut Dice) -> Vec<Breed> {
        let row = self.place.row();
        let mut menace =
            self.table.menace[self.depth as usize - 1] * row.menace_share / 100 * share / 100;
        let mut breeds = Vec::new();
        while menace > 0 {
            let is_vanguard = breeds.len() < VANGUARD;
            // The place's own monster comes first, unless it comes only out of a machine.
            let is_stocked = row.stock.iter().any(|it| it.0 == row.monster);
            let suits = |kind: Kind| match breeds.len() {
                0 if is_stocked => kind == row.monster,
                _ => !is_vanguard || !kind.shoots(),
            };
            let breed = self.breed(breeds.len(), suits, dice);
            menace -= breed.kind.species().menace.max(LEAST_MENACE);
            breeds.push(breed);
        }
        breeds
    }

    /// The one that comes in on foot after `index` others have.
    pub fn latecomer(&self, index: usize, dice: &mut Dice) -> Breed {
        self.breed(index, Kind::walks, dice)
    }

    /// The turn of each latecomer. They come in bands, which grow from act to act.
    pub fn turns_of_arrival(&self) -> Vec<u32> {
        let Band { size, interval } = self.table.bands[self.depth as usize - 1];
        let turns = (interval..=LAST_ARRIVAL).step_by(interval as usize);
        turns.flat_map(|turn| vec![turn; size]).collect()
    }

    fn breed(&self, index: usize, suits: impl Fn(Kind) -> bool, dice: &mut Dice) -> Breed {
        let stock = self.place.row().stock.iter().filter(|&&(kind, _)| suits(kind));
        let kinds: Vec<_> = stock.flat_map(|&(kind, weight)| vec![kind; weight as usize]).collect();
        let kind = *kinds.choose(dice).expect("every place has walkers");
        let has_a_trait = index % TRAIT_SPACING == TRAIT_SPACING - 1
            && self.depth > 1
            && dice.random_range(0..100) < self.table.trait_odds;
        let added = kind.species().traits.choose(dice).filter(|_| has_a_trait);
        added.map_or(Breed::of(kind), |&added| Breed::of(kind).with(added))
    }
}
