//! A map that can be played, and what a player could reach on it.

use super::{Header, Tile, Tunnels};
use crate::content::{Breed, Find, Site, Terrain};
use crate::grid::{Floor, Grid, Pos, Region, Tiling};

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

pub(crate) struct Survey {
    /// The tiles that the player could walk to, the start included, ignoring monsters.
    /// With a key in reach, every lock counts as open, and so does every machine.
    pub reachable: usize,
    pub problems: Vec<String>,
}

impl Map {
    /// With nothing on the ground but the player.
    pub fn bare(terrain: Grid<Terrain>, start: Pos) -> Self {
        Self {
            header: Header::default(),
            terrain,
            start,
            monsters: Vec::new(),
            finds: Vec::new(),
            sites: Vec::new(),
        }
    }

    /// The map as it is typed, with each thing in place of the ground under it.
    pub fn tiles(&self) -> Grid<Tile> {
        let mut tiles = self.terrain.map(|&terrain| Tile::Ground(terrain));
        tiles[self.start] = Tile::Player;
        for &(breed, at) in &self.monsters {
            tiles[at] = Tile::Monster(breed);
        }
        for &(at, find) in &self.finds {
            tiles[at] = Tile::Find(find);
        }
        for &(at, site) in &self.sites {
            tiles[at] = Tile::Site(site);
        }
        tiles
    }

    /// Where the player might get to. Any machine may make way, but for a lamp.
    fn reach(&self, has_key: bool) -> Region {
        let terrain = &self.terrain;
        let may_pass = |it: &Terrain| {
            it.is_walkable() || (it.is_machine() && !it.is_lamp()) || (has_key && it.is_locked())
        };
        let tunnels = Tunnels::of(terrain);
        let width = terrain.width() as usize;
        let mut region = Region::empty(terrain);
        let mut starts = vec![self.start];
        while let Some(start) = starts.pop() {
            region.spread(terrain, start, may_pass, |stretch| {
                if !tunnels.is_empty() {
                    let tiles =
                        stretch.map(|it| Pos::new((it % width) as i32, (it / width) as i32));
                    starts.extend(tiles.filter_map(|at| tunnels.twin_of(at)));
                }
            });
        }
        region
    }

    pub fn survey(&self) -> Survey {
        let keys = || self.finds.iter().filter(|(_, find)| find.opens_locks()).map(|&(at, _)| at);
        let mut region = self.reach(false);
        if keys().any(|at| region.contains(at)) {
            region = self.reach(true);
        }
        let all = |is_it: fn(Terrain) -> bool| self.terrain.find(move |&terrain| is_it(terrain));
        let mut problems = Vec::new();
        let mut report = |what: &str, places: &mut dyn Iterator<Item = Pos>| {
            let mut cut_off = places.filter(|&at| !region.contains(at));
            if let Some(first) = cut_off.next() {
                let others = match cut_off.count() {
                    0 => String::new(),
                    more => format!(", nor can {more} more"),
                };
                problems.push(format!("{what} at {:?} cannot be reached{others}", first.pair()));
            }
        };
        report("the loot", &mut all(Terrain::is_loot));
        report("the key", &mut keys());
        report("the exit", &mut all(Terrain::is_exit));
        // With no other goal, the monsters are the goal.
        if all(Terrain::is_loot).chain(all(Terrain::is_exit)).next().is_none() {
            report("the monster", &mut self.monsters.iter().map(|&(_, at)| at));
        }
        Survey { reachable: region.size(), problems }
    }
}

pub(crate) fn floor_of(terrain: &Grid<Terrain>) -> Floor {
    Floor::of(Tiling::Square, terrain.map(|terrain| terrain.is_walkable()))
}
