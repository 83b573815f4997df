//! Generated puzzles.

use super::*;
use crate::content::Terrain;
use crate::game::proof::appraisal::Appraisal;
use crate::game::proof::puzzle::{Grade, PuzzleId};
use crate::map::{Draft, Tile, write};
use crate::text::Named;

fn appraised(draft: &Draft) -> (Option<u32>, Option<(u32, u32)>) {
    let Appraisal { verdict, flips } =
        appraise(&typed(&write::typed(draft)), &mut Budget::of(Budget::FULL));
    (verdict.win().map(|win| win.turns), flips)
}

/// The snapshot is what keeps a shared seed the same puzzle.
#[test]
fn a_generated_puzzle_is_sound_and_everything_in_it_matters() {
    let mut texts = String::new();
    for (&grade, seed) in Grade::ALL.iter().zip([4, 7, 3]) {
        let puzzle = PuzzleId { grade, seed }.generate();
        let answer = (puzzle.header.par, puzzle.header.flips.map(|flips| (flips, flips)));
        assert_eq!(appraised(&puzzle), answer);
        let is_thing = |tile: &Tile| {
            matches!(
                tile,
                Tile::Monster(_) | Tile::Ground(Terrain::Water | Terrain::Snare | Terrain::Loot)
            )
        };
        for at in puzzle.tiles.find(is_thing) {
            let mut without = puzzle.clone();
            without.tiles[at] = Tile::FLOOR;
            assert_ne!(appraised(&without), answer, "{grade}: {at:?} does nothing");
        }
        texts += &write::typed(&puzzle);
    }
    insta::assert_snapshot!(texts);
}
