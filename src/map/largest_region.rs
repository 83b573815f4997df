//! The largest part of a map that hangs together.
//!
//! No step cuts a corner, so tiles that are joined at all are joined by their sides. That lets whole
//! stretches of a row be merged at once, which on a map of a million tiles is what keeps loading quick.

use std::ops::Range;

use crate::content::Terrain;
use crate::grid::{Grid, Pos};

/// Walkable tiles side by side in one row.
struct Stretch {
    y: i32,
    columns: Range<i32>,
    /// An earlier stretch of the same region, or for the first of all, itself.
    link: u32,
}

/// In reading order.
pub(super) fn largest_region(terrain: &Grid<Terrain>) -> impl Iterator<Item = Pos> + use<> {
    let mut stretches = Vec::<Stretch>::new();
    let mut above = 0..0;
    for (y, row) in (0..).zip(terrain.rows()) {
        let first = stretches.len();
        let mut x = 0;
        for run in row.chunk_by(|a, b| a.is_walkable() == b.is_walkable()) {
            let columns = x..x + run.len() as i32;
            x = columns.end;
            if run[0].is_walkable() {
                let this = stretches.len();
                above.start +=
                    stretches[above.clone()].partition_point(|it| it.columns.end <= columns.start);
                let touching =
                    stretches[above.clone()].partition_point(|it| it.columns.start < columns.end);
                stretches.push(Stretch { y, columns, link: this as u32 });
                for other in above.start..above.start + touching {
                    join(&mut stretches, this, other);
                }
            }
        }
        above = first..stretches.len();
    }
    let mut sizes = vec![0; stretches.len()];
    for index in 0..stretches.len() {
        let root = root(&mut stretches, index);
        stretches[index].link = root as u32;
        sizes[root] += stretches[index].columns.len() as u32;
    }
    let largest = (0..sizes.len() as u32).rev().max_by_key(|&root| sizes[root as usize]);
    let members = stretches.into_iter().filter(move |it| Some(it.link) == largest);
    members.flat_map(|Stretch { y, columns, .. }| columns.map(move |x| Pos::new(x, y)))
}

fn root(stretches: &mut [Stretch], mut index: usize) -> usize {
    while stretches[index].link as usize != index {
        // Halving the path keeps later searches short.
        stretches[index].link = stretches[stretches[index].link as usize].link;
        index = stretches[index].link as usize;
    }
    index
}

fn join(stretches: &mut [Stretch], a: usize, b: usize) {
    let a = root(stretches, a);
    let b = root(stretches, b);
    stretches[a.max(b)].link = a.min(b) as u32;
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::chance::seeded_cases;
    use crate::map::floor_of;

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn it_is_as_large_as_any_that_can_be_walked(open in prop::collection::vec(prop::bool::weighted(0.6), 99)) {
            let terrain = Grid::from_fn(11, 9, |at| if open[(at.y * 11 + at.x) as usize] { Terrain::Floor } else { Terrain::Wall });
            let floor = floor_of(&terrain);
            let walk = |from| floor.explore(from, &mut floor.no_tiles()).collect::<std::collections::BTreeSet<_>>();
            let found: Vec<_> = largest_region(&terrain).collect();
            prop_assert_eq!(Some(found.len()), floor.tiles().map(|at| walk(at).len()).max());
            prop_assert_eq!(walk(found[0]), found.into_iter().collect());
        }
    }
}
