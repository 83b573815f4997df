//! What every generator does with its terrain.

use rand::RngExt;

use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::{Dir, Grid, Pos};
use crate::map::largest_region::largest_region;

pub(super) type Ground = Grid<Terrain>;

/// Walls up every other region, and returns the size of the one that is left.
pub(super) fn keep_largest_region(ground: &mut Ground) -> usize {
    let mut kept = ground.map(|&it| if it.is_walkable() { Terrain::Wall } else { it });
    let mut size = 0;
    for at in largest_region(ground) {
        kept[at] = ground[at];
        size += 1;
    }
    *ground = kept;
    size
}

/// The obstacles that can be circled, from Euler's formula: edges − tiles − filled squares + 1.
pub(super) fn loops(ground: &Ground) -> i32 {
    let walkable = ground.map(|it| it.is_walkable());
    let mut loops = 1;
    for at in walkable.find(|&it| it) {
        let is_open = |dir| walkable.get(at + dir) == Some(&true);
        let east = is_open(Dir::E);
        let south = is_open(Dir::S);
        let is_filled = east && south && is_open(Dir::SE);
        loops += i32::from(east) + i32::from(south) - 1 - i32::from(is_filled);
    }
    loops
}

/// The tiles from `corner` up to but not including `end`.
pub(super) fn rectangle(corner: Pos, end: Pos) -> impl Iterator<Item = Pos> {
    (corner.y..end.y).flat_map(move |y| (corner.x..end.x).map(move |x| Pos::new(x, y)))
}

/// Every tile but the outer wall.
pub(super) fn inside(ground: &Ground) -> impl Iterator<Item = Pos> + use<> {
    rectangle(Pos::new(1, 1), Pos::new(ground.width() - 1, ground.height() - 1))
}

/// Turns `count` ragged patches of floor, each the track of a short random walk, into `terrain`.
pub(super) fn scatter(
    ground: &mut Ground,
    terrain: Terrain,
    count: i32,
    size: i32,
    dice: &mut Dice,
) {
    for _ in 0..count {
        let mut at =
            Pos::new(dice.random_range(0..ground.width()), dice.random_range(0..ground.height()));
        for _ in 0..size {
            if ground.get(at) == Some(&Terrain::Floor) {
                ground[at] = terrain;
            }
            at = at + Dir::CARDINAL[dice.random_range(0..4)];
        }
    }
}
