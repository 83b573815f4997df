//! Caves, grown from noise by a cellular automaton.

use rand::RngExt;

use super::ground::{Ground, inside, scatter};
use crate::chance::Dice;
use crate::content::Terrain;

pub(super) fn carve(ground: &mut Ground, dice: &mut Dice) {
    for at in inside(ground).filter(|_| dice.random_ratio(59, 100)) {
        ground[at] = Terrain::Floor;
    }
    for _ in 0..3 {
        let before = ground.clone();
        let is_wall = |at| before.get(at).is_none_or(|&terrain| terrain == Terrain::Wall);
        for at in inside(ground) {
            let walls = |reach| at.within(reach).filter(|&it| is_wall(it)).count();
            // Rock also grows in the middle of wide spaces, which keeps loops in the cave.
            let is_rock = walls(1) >= 5 || walls(2) <= 2;
            ground[at] = if is_rock { Terrain::Wall } else { Terrain::Floor };
        }
    }
    scatter(ground, Terrain::Grass, ground.width() * ground.height() / 90, 9, dice);
}
