//! The monsters that are added to a map at random.

use rand::seq::SliceRandom;

use crate::chance::{Stream, dice};
use crate::content::{Breed, Kind, Purpose};
use crate::grid::{Floor, Pos};
use crate::map::{MAX_MONSTERS, Map, floor_of};
use crate::pursuit::DistanceField;
use crate::sort;
use crate::text::count;

/// The kinds that are added, in turn.
const KINDS: [Kind; 5] = [Kind::Mastiff, Kind::Ermine, Kind::Golem, Kind::Mastiff, Kind::Mastiff];
/// For a map that has no monsters and does not say: this many, but no more than one to 8 tiles.
const A_FEW: usize = 3;
const TILES_EACH: usize = 8;
/// Added monsters start at least this many steps away where there is room, and not much further:
/// on a huge map three of them would never be met.
const HEAD_START: u32 = 6;
const NEARBY_TILES: usize = 1500;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("cannot add {asked} monsters: there is room for {room} (the limit in all is 100,000)")]
pub(crate) struct NoRoom {
    asked: usize,
    room: usize,
}

/// How many the map would have added, if it had room.
pub(crate) fn monsters_wanted(map: &Map) -> usize {
    let unsaid = if map.monsters.is_empty() { A_FEW } else { 0 };
    map.header.monsters.map_or(unsaid, |count| count as usize)
}

#[derive(Default)]
pub(super) struct Additions {
    count: usize,
    /// Where they may start, the nearest first: on free tiles that have a way to the player.
    tiles: Vec<Pos>,
}

impl Additions {
    /// `flag` is `--monsters`, which unlike the header must be met in full.
    pub fn to(map: &Map, floor: &Floor, flag: Option<usize>) -> Result<Self, NoRoom> {
        let asked = flag.unwrap_or(monsters_wanted(map));
        if asked == 0 {
            return Ok(Self::default());
        }
        let mut taken = floor.no_tiles();
        let mut seen = floor.no_tiles();
        for &(_, at) in &map.monsters {
            taken.insert(at);
        }
        for &(at, _) in &map.finds {
            taken.insert(at);
        }
        for &(at, _) in &map.sites {
            taken.insert(at);
        }
        let is_goal = |at: Pos| map.terrain[at].row().purpose != Purpose::None;
        let free = floor
            .explore(map.start, &mut seen)
            .skip(1)
            .filter(|&at| !taken.contains(at) && !is_goal(at));
        let tiles: Vec<_> = free.take(NEARBY_TILES.max(asked.saturating_mul(100))).collect();
        let room = tiles.len().min(MAX_MONSTERS - map.monsters.len());
        let count = match (flag, map.header.monsters) {
            (Some(_), _) if asked > room => return Err(NoRoom { asked, room }),
            (None, None) => asked.min(room.div_ceil(TILES_EACH)),
            _ => asked.min(room),
        };
        Ok(Self { count, tiles })
    }

    pub fn place(self, map: &Map, floor: &Floor, seed: u64) -> Vec<(Breed, Pos)> {
        let Self { count, mut tiles } = self;
        if count == 0 {
            return Vec::new();
        }
        let distance = DistanceField::measured(floor.clone(), &[map.start]);
        let too_near =
            tiles.partition_point(|&at| distance.height(at) < HEAD_START).min(tiles.len() - count);
        let mut dice = dice(seed, Stream::Monsters, 0);
        let mut lairs = tiles[too_near..].partial_shuffle(&mut dice, count).0.to_vec();
        // In reading order, as if they had been typed. A crowd then reads the fields in order, too.
        sort::by_key(&mut lairs, |at| (at.y, at.x));
        KINDS.map(Breed::of).into_iter().cycle().zip(lairs).collect()
    }
}

/// Says so if monsters are added unasked, or fewer than the header asks for.
pub(super) fn note(map: &Map) -> Option<String> {
    let wanted = Some(monsters_wanted(map)).filter(|&wanted| wanted > 0)?;
    let added = Additions::to(map, &floor_of(&map.terrain), None).ok()?.count;
    let monsters = count(added, "monster");
    match map.header.monsters {
        None => (added > 0).then(|| {
            format!(
                "play adds {monsters} at random, since the map has none; `--monsters 0` stops that"
            )
        }),
        Some(_) => (added < wanted)
            .then(|| format!("`monsters` is {wanted}, but there is room to add only {monsters}")),
    }
}
