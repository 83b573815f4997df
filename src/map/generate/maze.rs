//! A maze of one-tile passages, with some walls knocked through to make loops.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::ground::{Ground, inside};
use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::{Dir, Pos};

pub(super) fn carve(ground: &mut Ground, dice: &mut Dice) {
    let mut path = vec![Pos::new(1, 1)];
    while let Some(&cell) = path.last() {
        ground[cell] = Terrain::Floor;
        let is_new = |&dir: &Dir| {
            ground.contains(cell.ahead(dir, 3)) && ground[cell.ahead(dir, 2)] == Terrain::Wall
        };
        match Dir::CARDINAL.into_iter().filter(is_new).collect::<Vec<_>>().choose(dice) {
            Some(&dir) => {
                ground[cell + dir] = Terrain::Floor;
                path.push(cell.ahead(dir, 2));
            }
            None => _ = path.pop(),
        }
    }
    for at in inside(ground).filter(|at| (at.x + at.y) % 2 == 1) {
        let sides = if at.x % 2 == 0 { [Dir::W, Dir::E] } else { [Dir::N, Dir::S] };
        if sides.iter().all(|&dir| ground[at + dir] == Terrain::Floor) && dice.random_ratio(1, 8) {
            ground[at] = Terrain::Floor;
        }
    }
}
