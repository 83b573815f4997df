//! Caves, grown from noise by a cellular automaton.

use rand::RngExt;

use super::{Canvas, inside, scatter};
use crate::chance::Dice;
use crate::map::Terrain;

pub(super) fn carve(canvas: &mut Canvas, dice: &mut Dice) {
    for at in inside(canvas).filter(|_| dice.random_ratio(59, 100)) {
        canvas[at] = Terrain::Floor;
    }
    for _ in 0..3 {
        let before = canvas.clone();
        let is_wall = |at| before.get(at).is_none_or(|&terrain| terrain == Terrain::Wall);
        for at in inside(canvas) {
            let walls = |reach| at.within(reach).filter(|&it| is_wall(it)).count();
            // Rock also grows in the middle of wide spaces, which keeps loops in the cave.
            let is_rock = walls(1) >= 5 || walls(2) <= 2;
            canvas[at] = if is_rock { Terrain::Wall } else { Terrain::Floor };
        }
    }
    scatter(canvas, Terrain::Grass, canvas.width() * canvas.height() / 90, 9, dice);
}
