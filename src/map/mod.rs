//! Maps: what one is, and how it is read, written and generated.

pub(crate) mod bundled;
mod draft;
mod edit;
pub(crate) mod generate;
mod glyphs;
mod header;
mod largest_region;
mod legend;
mod propose;
pub(crate) mod read;
mod resize;
mod survey;
mod tile;
pub(crate) mod write;

pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use header::{FirstStance, Header, HeaderKey};
pub(crate) use legend::Legend;
pub(crate) use resize::resized;
pub(crate) use tile::Tile;

use crate::content::{Breed, Find, Site, Terrain};
use crate::grid::{Floor, Grid, Pos, Tiling};

pub(crate) const MAX_SIDE: usize = 4096;
pub(crate) const MAX_MONSTERS: usize = 100_000;
pub(crate) const MAX_HEARTS: u32 = 1_000_000;
/// The rules keep finds and sites in plain lists, which they search at every step.
const MAX_FINDS: usize = 1000;

/// A map that can be played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Map {
    pub header: Header,
    pub terrain: Grid<Terrain>,
    pub start: Pos,
    /// In reading order, as are the finds and the sites.
    pub monsters: Vec<(Breed, Pos)>,
    pub finds: Vec<(Pos, Find)>,
    pub sites: Vec<(Pos, Site)>,
}

impl Map {
    /// With nothing on the ground but the player.
    pub fn bare(terrain: Grid<Terrain>, start: Pos) -> Self {
        let (header, monsters, finds, sites) = Default::default();
        Self { header, terrain, start, monsters, finds, sites }
    }

    /// The map as it is typed, with each thing in place of the ground under it.
    pub fn tiles(&self) -> Grid<Tile> {
        let mut tiles = self.terrain.map(|&terrain| Tile::Ground(terrain));
        tiles[self.start] = Tile::Player;
        for &(breed, at) in self.monsters.iter() {
            tiles[at] = Tile::Monster(breed);
        }
        for &(at, find) in self.finds.iter() {
            tiles[at] = Tile::Find(find);
        }
        for &(at, site) in self.sites.iter() {
            tiles[at] = Tile::Site(site);
        }
        tiles
    }
}

pub(crate) fn floor_of(terrain: &Grid<Terrain>) -> Floor {
    Floor::of(Tiling::Square, terrain.map(|terrain| terrain.is_walkable()))
}
