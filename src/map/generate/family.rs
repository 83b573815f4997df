//! The families of terrain, each drawn again until it has room to play in.

use super::ground::{Ground, keep_largest_region, loops};
use super::{caves, maze, pillars, rooms};
use crate::chance::Dice;
use crate::content::Terrain;
use crate::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Family {
    Rooms,
    Caves,
    Pillars,
    Maze,
}

/// Terrain of a family, at least 12 tiles each way, with at least two loops to run round.
pub(crate) fn generate(family: Family, width: i32, height: i32, dice: &mut Dice) -> Ground {
    loop {
        let mut ground = Grid::filled(width, height, Terrain::Wall);
        match family {
            Family::Rooms => rooms::carve(&mut ground, dice),
            Family::Caves => caves::carve(&mut ground, dice),
            Family::Pillars => pillars::carve(&mut ground, dice),
            Family::Maze => maze::carve(&mut ground, dice),
        }
        let size = keep_largest_region(&mut ground);
        if is_roomy(&ground, size) {
            return ground;
        }
    }
}

/// Whether its `size` walkable tiles are over a third of the ground, with two loops among them.
fn is_roomy(ground: &Ground, size: usize) -> bool {
    size * 3 > ground.cells().len() && loops(ground) >= 2
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chance::{Stream, dice};
    use crate::grid::Pos;
    use crate::map::floor_of;
    use crate::text::Named;

    #[test]
    fn a_loop_is_an_obstacle_that_can_be_circled() {
        let room = |walls: &[(i32, i32)]| {
            let terrain = |at: Pos| {
                if walls.contains(&(at.x, at.y)) { Terrain::Wall } else { Terrain::Floor }
            };
            loops(&Grid::from_fn(7, 5, terrain))
        };
        assert_eq!([room(&[(3, 0)]), room(&[(1, 1), (2, 2)]), room(&[(1, 1), (4, 2)])], [0, 1, 2]);
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(60))]

        #[test]
        fn every_family_is_one_walled_region(
            seed: u64, family in prop::sample::select(Family::ALL), width in 14..40, height in 14..30,
        ) {
            let ground = generate(family, width, height, &mut dice(seed, Stream::Floor, 0));
            let floor = floor_of(&ground);
            let tiles: Vec<_> = floor.tiles().collect();
            prop_assert_eq!(floor.explore(tiles[0], &mut floor.no_tiles()).count(), tiles.len());
            prop_assert!(tiles.iter().all(|at| at.neighbours().all(|it| ground.contains(it))));
        }
    }
}
