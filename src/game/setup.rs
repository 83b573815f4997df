//! Starting a game on a map.

use rand::seq::SliceRandom;

use super::{Game, State};
use crate::bestiary::{Kind, Stance};
use crate::chance::{Stream, dice};
use crate::grid::Pos;
use crate::map::{MAX_MONSTERS, Map, Terrain, floor_of};
use crate::pursuit::{DistanceField, DuelTables, Mind};
use crate::rules::{Goal, MapGoals, Monster, Player, World};

/// How far the player sees on a map with fog.
const SIGHT: i32 = 20;
/// The kinds that are added to a map, in turn.
const ADDED: [Kind; 5] = [Kind::Mastiff, Kind::Ermine, Kind::Golem, Kind::Mastiff, Kind::Mastiff];
/// Added monsters start at least this many steps away where there is room, and not much further:
/// on a huge map three of them would never be met.
const HEAD_START: u32 = 6;
const NEARBY_TILES: usize = 1500;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub seed: u64,
    pub stance: Option<Stance>,
    pub mind: Option<Mind>,
    /// How many to add. The default is a few if the map has none.
    pub monsters: Option<usize>,
    pub fog: bool,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("cannot add {asked} monsters: there is room for {room} (the limit in all is 100,000)")]
pub(crate) struct NoRoom {
    asked: usize,
    room: usize,
}

impl Game {
    pub fn on_map(map: &Map, name: &str, options: Options) -> Result<Self, NoRoom> {
        let tables = DuelTables::new(floor_of(&map.terrain), map.start);
        let added = ADDED.map(Kind::plain).into_iter().cycle().zip(lairs(map, &tables, options)?);
        let all = map.monsters.iter().copied().chain(added);
        let mut monsters: Vec<_> = all.map(|(breed, at)| Monster::of(breed, at)).collect();
        let mut has_prey = false;
        for monster in monsters.iter_mut().filter(|monster| monster.kind.species().can_flip) {
            monster.stance = options.stance.unwrap_or(monster.stance);
            has_prey |= !monster.traits.has(crate::bestiary::Trait::Stone);
        }
        let count = |wanted| map.terrain.find(|&terrain| terrain == wanted).count() as u32;
        let loot_left = count(Terrain::Loot);
        let goals = MapGoals {
            loot_left,
            has_loot: loot_left > 0,
            has_exit: count(Terrain::Exit) > 0,
            has_prey,
        };
        let hearts = map.header.hearts.unwrap_or(Player::HEARTS);
        let player = Player { charges: map.header.flips, ..Player::new(map.start, hearts) };
        let sight = options.fog.then_some(SIGHT);
        let world =
            World::new(tables, map.terrain.clone(), sight, player, monsters, Goal::Map(goals));
        Ok(Self {
            name: map.header.name.as_deref().unwrap_or(name).into(),
            par: map.header.par,
            is_altered: options.stance.is_some()
                || options.mind.is_some()
                || options.monsters.is_some_and(|added| added > 0 || map.monsters.is_empty()),
            ..Self::new(State { world: World { mind: options.mind, ..world }, run: None })
        })
    }
}

/// Where the added monsters start: on free tiles that have a way to the player.
fn lairs(map: &Map, tables: &DuelTables, options: Options) -> Result<Vec<Pos>, NoRoom> {
    let asked = options.monsters.unwrap_or(if map.monsters.is_empty() { 3 } else { 0 });
    if asked == 0 {
        return Ok(Vec::new());
    }
    let (floor, mut taken) = (tables.floor(), tables.floor().no_tiles());
    map.monsters.iter().for_each(|&(_, at)| _ = taken.insert(at));
    let mut seen = floor.no_tiles();
    let free = floor.explore(map.start, &mut seen).skip(1).filter(|&at| !taken.contains(at));
    let mut tiles: Vec<_> = free.take(NEARBY_TILES.max(asked.saturating_mul(100))).collect();
    let room = tiles.len().min(MAX_MONSTERS - map.monsters.len());
    let count = match options.monsters {
        Some(_) if asked > room => return Err(NoRoom { asked, room }),
        Some(_) => asked,
        None => asked.min(room.div_ceil(8)),
    };
    let distance = DistanceField::measured(floor.clone(), &[map.start]);
    let too_near =
        tiles.partition_point(|&at| distance.height(at) < HEAD_START).min(tiles.len() - count);
    let mut dice = dice(options.seed, Stream::Monsters, 0);
    let mut lairs = tiles[too_near..].partial_shuffle(&mut dice, count).0.to_vec();
    // In reading order, as if they had been typed. A crowd then reads the fields in order, too.
    lairs.sort_unstable_by_key(|at| (at.y, at.x));
    Ok(lairs)
}
