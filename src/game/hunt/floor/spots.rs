//! Handing out the tiles of a new floor.

use rand::seq::{IteratorRandom, SliceRandom};

use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::{Floor, Grid, Pos};

/// The tiles on which nothing has been put yet, shuffled.
pub(super) struct Spots(Vec<Pos>);

impl Spots {
    /// Nothing is put in a passage, where it could bar the only way.
    pub fn new(
        terrain: &Grid<Terrain>,
        floor: &Floor,
        is_free: impl Fn(Pos) -> bool,
        dice: &mut Dice,
    ) -> Self {
        let is_roomy = |&at: &Pos| is_free(at) && floor.steps(at).count() >= 5;
        let mut tiles: Vec<_> = terrain.find(|&it| it == Terrain::Floor).filter(is_roomy).collect();
        tiles.shuffle(dice);
        Self(tiles)
    }

    pub fn take(&mut self, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let index = self.0.iter().position(|&at| suits(at))?;
        Some(self.0.remove(index))
    }

    /// For something that comes later, and so need not have the tile to itself.
    pub fn any(&self, suits: impl Fn(Pos) -> bool, dice: &mut Dice) -> Option<Pos> {
        self.0.iter().copied().filter(|&at| suits(at)).choose(dice)
    }

    /// Takes a whole block of tiles, if all of them are free.
    pub fn take_block<const N: usize>(
        &mut self,
        block: impl Fn(Pos) -> Option<[Pos; N]>,
    ) -> Option<[Pos; N]> {
        let mut blocks = self.0.iter().filter_map(|&at| block(at));
        let tiles = blocks.find(|tiles| tiles.iter().all(|at| self.0.contains(at)))?;
        self.0.retain(|at| !tiles.contains(at));
        Some(tiles)
    }
}
