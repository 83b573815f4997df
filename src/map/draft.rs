//! From a grid of tiles, as read or painted, to a map that can be played.

use super::largest_region::largest_region;
use super::limits::MAX_FINDS;
use super::{Header, MAX_MONSTERS, Map, Tile, floor_of};
use crate::content::{Find, Terrain};
use crate::grid::{Grid, Pos};
use crate::pursuit::DistanceField;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub header: Header,
    pub tiles: Grid<Tile>,
}

/// Why a draft cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("a second player: a map has room for one")]
    SecondPlayer(Pos),
    #[error("the map has no free floor for the player to stand on")]
    NoFloor,
    #[error("more than the limit of 100,000 monsters")]
    TooManyMonsters(Pos),
    #[error("more than the limit of 1,000 keys, items, pens and burrows")]
    TooManyFinds(Pos),
}

impl Flaw {
    pub fn place(self) -> Pos {
        match self {
            Self::SecondPlayer(at) | Self::TooManyMonsters(at) | Self::TooManyFinds(at) => at,
            Self::NoFloor => Pos::default(),
        }
    }

    pub fn cure(self) -> &'static str {
        match self {
            Self::SecondPlayer(_) => "keep one player, and turn the others into floor or monsters",
            Self::NoFloor => "draw some floor with `.`, and put `@` where the player starts",
            Self::TooManyMonsters(_) => "remove some monsters",
            Self::TooManyFinds(_) => "remove some, or make them loot",
        }
    }
}

impl Draft {
    /// Whether it is a puzzle that the monsters which a map without any is given would spoil.
    pub fn needs_no_monsters_said(&self) -> bool {
        let tiles = self.tiles.cells();
        let is_of_a_puzzle =
            |it: &Tile| matches!(it, Tile::Find(Find::Key) | Tile::Ground(Terrain::Lock));
        let Header { monsters, par, flips, .. } = self.header;
        monsters.is_none()
            && (par.is_some() || flips.is_some() || tiles.iter().any(is_of_a_puzzle))
            && !tiles.iter().any(|it| matches!(it, Tile::Monster(_)))
    }

    /// The map, with a note added to `notes` if a start had to be chosen.
    pub fn finish(&self, notes: &mut Vec<String>) -> Result<Map, Flaw> {
        let terrain = self.tiles.map(|tile| tile.terrain());
        let mut map = Map { header: self.header.clone(), ..Map::bare(terrain, Pos::default()) };
        let mut start = None;
        for at in self.tiles.find(|tile| !matches!(tile, Tile::Ground(_))) {
            match self.tiles[at] {
                Tile::Monster(breed) => map.monsters.push((breed, at)),
                Tile::Find(find) => map.finds.push((at, find)),
                Tile::Site(site) => map.sites.push((at, site)),
                _ if start.is_some() => return Err(Flaw::SecondPlayer(at)),
                _ => start = Some(at),
            }
            if map.monsters.len() > MAX_MONSTERS {
                return Err(Flaw::TooManyMonsters(at));
            } else if map.finds.len() + map.sites.len() > MAX_FINDS {
                return Err(Flaw::TooManyFinds(at));
            }
        }
        map.start = match start {
            Some(start) => start,
            None => {
                let start = self.choose_start(&map).ok_or(Flaw::NoFloor)?;
                notes.push(format!("no player is marked, so the start is {:?}", start.pair()));
                map.terrain[start] = Terrain::Floor;
                start
            }
        };
        Ok(map)
    }

    /// A tile of the largest region: bare floor if there is any, and as far from monsters as can be.
    fn choose_start(&self, map: &Map) -> Option<Pos> {
        let lairs: Vec<_> = map.monsters.iter().map(|&(_, at)| at).collect();
        let danger =
            (!lairs.is_empty()).then(|| DistanceField::measured(floor_of(&map.terrain), &lairs));
        let safety = |at| danger.as_ref().map_or(u32::MAX, |danger| danger.height(at));
        let free =
            largest_region(&map.terrain).filter(|&at| matches!(self.tiles[at], Tile::Ground(_)));
        // With nothing to keep away from, the middle shows most of a large map.
        let middle = Pos::new(map.terrain.width() / 2, map.terrain.height() / 2);
        free.min_by_key(|&at| {
            (
                self.tiles[at] != Tile::FLOOR,
                std::cmp::Reverse(safety(at)),
                at.distance_squared(middle),
            )
        })
    }
}
