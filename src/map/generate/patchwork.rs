//! A small dense floor, pieced together from the hand-made rooms in `maps/hunt/`.

use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Family;
use super::ground::{Ground, keep_largest_region, loops, pieces};
use crate::chance::Dice;
use crate::content::{Breed, Terrain};
use crate::grid::{Grid, Pos};
use crate::map::Map;

/// The size of every room, and how many there are each way.
const ROOM: (i32, i32) = (7, 6);
const ROOMS: (i32, i32) = (3, 2);
const WIDTH: i32 = ROOM.0 * ROOMS.0 + 2;
const FEWEST_LOOPS: i32 = 5;

struct RoomSets {
    bricks: Vec<Map>,
    pillars: Vec<Map>,
    ponds: Vec<Map>,
    caves: Vec<Map>,
    /// The `@` of each marks its prize, and its monsters are the guards.
    treasuries: Vec<Map>,
}

static ROOM_SETS: LazyLock<RoomSets> = LazyLock::new(|| RoomSets {
    bricks: pieces(include_str!("../../../maps/hunt/bricks.txt")),
    pillars: pieces(include_str!("../../../maps/hunt/pillars.txt")),
    ponds: pieces(include_str!("../../../maps/hunt/ponds.txt")),
    caves: pieces(include_str!("../../../maps/hunt/caves.txt")),
    treasuries: pieces(include_str!("../../../maps/hunt/treasuries.txt")),
});

pub(crate) struct Patchwork {
    pub terrain: Ground,
    pub guards: Vec<(Breed, Pos)>,
    pub prize: Pos,
    /// Whether a tile is at the end that is furthest from the treasury.
    pub is_start_side: fn(Pos) -> bool,
}

impl Patchwork {
    /// Three rooms of the family, two ponds and a treasury. `None` if they do not join up well.
    pub fn draw(family: Family, dice: &mut Dice) -> Option<Self> {
        let sets = &*ROOM_SETS;
        let own = match family {
            Family::Rooms | Family::Maze => &sets.bricks,
            Family::Pillars => &sets.pillars,
            Family::Pits => &sets.ponds,
            Family::Caves => &sets.caves,
        };
        let mut rooms: Vec<_> = own.sample(dice, 3).collect();
        rooms.extend(sets.ponds.sample(dice, 2));
        rooms.shuffle(dice);
        // The rooms are laid column by column from the start, and the treasury is not in the first.
        let treasury = dice.random_range(ROOMS.1 as usize..=rooms.len());
        rooms.insert(treasury, sets.treasuries.choose(dice)?);

        let starts_west: bool = dice.random();
        let mut terrain = Grid::filled(WIDTH, ROOM.1 * ROOMS.1 + 2, Terrain::Wall);
        let mut guards = Vec::new();
        let mut prize = Pos::default();
        for (index, room) in (0..).zip(rooms) {
            let column = if starts_west { index / ROOMS.1 } else { ROOMS.0 - 1 - index / ROOMS.1 };
            let mirrored: bool = dice.random();
            let upended: bool = dice.random();
            let place = |at: Pos| {
                let x = if mirrored { ROOM.0 - 1 - at.x } else { at.x };
                let y = if upended { ROOM.1 - 1 - at.y } else { at.y };
                Pos::new(1 + column * ROOM.0 + x, 1 + index % ROOMS.1 * ROOM.1 + y)
            };
            for at in room.terrain.positions() {
                terrain[place(at)] = room.terrain[at];
            }
            if index as usize == treasury {
                guards.extend(room.monsters.iter().map(|&(breed, at)| (breed, place(at))));
                prize = place(room.start);
            }
        }
        keep_largest_region(&mut terrain);
        let is_whole =
            guards.iter().map(|it| it.1).chain([prize]).all(|at| terrain[at].is_walkable());
        let is_start_side: fn(Pos) -> bool =
            if starts_west { |at| at.x <= 3 } else { |at| at.x >= WIDTH - 4 };
        (is_whole && loops(&terrain) >= FEWEST_LOOPS).then_some(Self {
            terrain,
            guards,
            prize,
            is_start_side,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_room_has_the_same_size_and_only_treasuries_have_monsters() {
        let RoomSets { bricks, pillars, ponds, caves, treasuries } = &*ROOM_SETS;
        for (rooms, is_guarded) in
            [(bricks, false), (pillars, false), (ponds, false), (caves, false), (treasuries, true)]
        {
            assert!(rooms.len() >= 7);
            for room in rooms {
                let found =
                    (room.terrain.width(), room.terrain.height(), !room.monsters.is_empty());
                assert_eq!(found, (ROOM.0, ROOM.1, is_guarded), "{:?}", room.header.name);
            }
        }
    }
}
