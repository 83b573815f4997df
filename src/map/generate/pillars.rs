//! One great hall, broken up by pillars.

use rand::RngExt;

use super::ground::{Ground, inside, rectangle};
use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::Pos;

pub(super) fn carve(ground: &mut Ground, dice: &mut Dice) {
    clear(ground, dice);
    let (size, aisle) = [(1, 2), (2, 2), (2, 2), (1, 3)][dice.random_range(0..4)];
    let pitch = size + aisle;
    let corners = |length: i32| {
        let margin = 1 + aisle + (length - 2 - aisle) % pitch / 2;
        (margin..length - pitch).step_by(pitch as usize)
    };
    for y in corners(ground.height()) {
        for x in corners(ground.width()) {
            let terrain = match dice.random_range(0..12) {
                0 => Terrain::Grass,
                1 => Terrain::Water,
                _ => Terrain::Wall,
            };
            for at in rectangle(Pos::new(x, y), Pos::new(x + size, y + size)) {
                ground[at] = terrain;
            }
        }
    }
}

/// Opens the hall, with its corners cut off so that no two are alike.
fn clear(ground: &mut Ground, dice: &mut Dice) {
    let bevels: [i32; 4] = std::array::from_fn(|_| dice.random_range(2..7));
    for at in inside(ground) {
        let right = ground.width() - 1 - at.x;
        let bottom = ground.height() - 1 - at.y;
        let from_corners = [at.x + at.y, right + at.y, at.x + bottom, right + bottom];
        if from_corners.iter().zip(bevels).all(|(&steps, bevel)| steps >= bevel) {
            ground[at] = Terrain::Floor;
        }
    }
}
