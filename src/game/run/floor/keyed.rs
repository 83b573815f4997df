//! Drawing a floor whose stairs open to keys. Every ermine carries one.

use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::spots::Spots;
use crate::chance::Dice;
use crate::content::{Find, Kind, Terrain};
use crate::game::rules::{Goal, Monster, Mood, Player, Setting};
use crate::game::run::RunTable;
use crate::grid::Pos;
use crate::map::floor_of;
use crate::map::generate::{Family, with_vault};
use crate::pursuit::{DistanceField, DuelTables};

/// What fits beside the panel of an 80×24 terminal.
const SIZE: (i32, i32) = (28, 20);
/// A hall is nearly all floor, so it is drawn smaller.
const HALL_SIZE: (i32, i32) = (26, 17);
/// The time to solve a pair's table grows with the cube of the tiles.
const MOST_TILES: usize = 320;
/// No monster starts nearer than this, as the crow flies, so none sees the player arrive.
const SAFE_START: i32 = 7;
/// The fewest steps from the start to the stairs.
const FAR_STAIRS: u32 = 16;
/// A key starts this far from both, so that no floor is one straight walk.
const FAR_KEY: i32 = 10;
const SCATTERED: [Terrain; 4] = [Terrain::Loot, Terrain::Loot, Terrain::Snare, Terrain::Snare];
/// How far the horn carries.
const EARSHOT: i32 = 8;

pub(super) fn attempt(
    table: &RunTable,
    family: Family,
    kinds: &[(usize, Kind)],
    dice: &mut Dice,
) -> Option<Setting> {
    let is_hall = matches!(family, Family::Pillars | Family::Pits);
    let (width, height) = if is_hall { HALL_SIZE } else { SIZE };
    let (mut terrain, prize) = with_vault(family, width, height, dice);
    let floor = Arc::new(Some(floor_of(&terrain)).filter(|it| it.tiles().count() <= MOST_TILES)?);
    let mut spots = Spots::new(&terrain, &floor, |at| at != prize, dice);
    let start = spots.take(|at| at.x.min(width - 1 - at.x) < width / 4)?;
    let distance = DistanceField::measured(floor.clone(), &[start]);
    let stairs = spots.take(|at| distance.height(at) >= FAR_STAIRS)?;
    terrain[stairs] = Terrain::Exit;
    let monsters = lairs(&mut spots, kinds, start, stairs)?;
    for scattered in SCATTERED {
        terrain[spots.take(|at| distance.height(at) >= 4)?] = scattered;
    }

    let finds = vec![(prize, Find::Item(*table.items.choose(dice)?))];
    let goal = Goal::Keys(monsters.iter().filter(|monster| monster.has_key).count() as u32);
    let tables = DuelTables::new(floor, start);
    let player = Player::new(start, table.hearts);
    Some(Setting {
        tables,
        terrain,
        sight: table.sight,
        player,
        monsters,
        turn: 0,
        mind: None,
        rules: table.rules,
        goal,
        finds,
        arrivals: Vec::new(),
    })
}

fn lairs(
    spots: &mut Spots,
    kinds: &[(usize, Kind)],
    start: Pos,
    stairs: Pos,
) -> Option<Vec<Monster>> {
    let mut monsters: Vec<Monster> = Vec::new();
    let kinds: Vec<_> = kinds.iter().flat_map(|&(count, kind)| vec![kind; count]).collect();
    for (index, &kind) in kinds.iter().enumerate() {
        let has_key = kind == Kind::Ermine;
        // The last one is in earshot, so that the horn has a use from the first turn.
        let reach = if index + 1 == kinds.len() { EARSHOT } else { SIZE.0 };
        let at = spots.take(|at| {
            (SAFE_START..=reach).contains(&at.steps_to(start))
                && (!has_key || at.steps_to(start).min(at.steps_to(stairs)) >= FAR_KEY)
                && monsters.iter().all(|other| other.at.steps_to(at) >= 3)
        })?;
        monsters.push(Monster { mood: Mood::Asleep, has_key, ..Monster::new(kind, at) });
    }
    Some(monsters)
}
