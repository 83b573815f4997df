//! Maps: what one is, and how it is read, written and generated.

pub(crate) mod bundled;
mod draft;
mod edit;
pub(crate) mod generate;
pub(crate) mod read;
mod regions;
mod survey;
mod terrain;
pub(crate) mod write;

pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use terrain::{Terrain, Tile};

use crate::bestiary::Breed;
use crate::grid::{Floor, Grid, Pos};

pub(crate) const MAX_SIDE: usize = 4096;
pub(crate) const MAX_MONSTERS: usize = 100_000;
pub(crate) const MAX_HEARTS: u32 = 1_000_000;

/// A map that can be played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    pub header: Header,
    pub terrain: Grid<Terrain>,
    pub start: Pos,
    /// In reading order.
    pub monsters: Vec<(Breed, Pos)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub name: Option<String>,
    /// A line of advice, shown while the map is played.
    pub hint: Option<String>,
    pub hearts: Option<u32>,
    /// A limit on Tab and bolts together.
    pub flips: Option<u32>,
    /// The turns that a good solution takes.
    pub par: Option<u32>,
}

impl Map {
    /// The map as it is typed, with the actors in place of the ground under them.
    pub fn tiles(&self) -> Grid<Tile> {
        let mut tiles = self.terrain.map(|&terrain| Tile::Ground(terrain));
        tiles[self.start] = Tile::Player;
        for &(breed, at) in &self.monsters {
            tiles[at] = Tile::Monster(breed);
        }
        tiles
    }
}

pub(crate) fn floor_of(terrain: &Grid<Terrain>) -> Floor {
    Floor::of(terrain.map(|terrain| terrain.is_walkable()))
}
