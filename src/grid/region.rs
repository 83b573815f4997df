//! The tiles that are joined to one by their sides, at a bit of memory each.

use std::ops::Range;

use super::{Grid, Pos};

/// A region of a grid. No step cuts a corner, so this is also what can be walked to.
pub(crate) struct Region {
    width: usize,
    bits: Vec<u64>,
    tiles: usize,
}

impl Region {
    pub fn empty<T>(grid: &Grid<T>) -> Self {
        Self {
            width: grid.width() as usize,
            bits: vec![0; grid.cells().len().div_ceil(64)],
            tiles: 0,
        }
    }

    /// The tiles joined to `start` whose values all pass `test`.
    pub fn around<T>(grid: &Grid<T>, start: Pos, test: impl Fn(&T) -> bool) -> Self {
        let mut region = Self::empty(grid);
        region.spread(grid, start, test, |_| ());
        region
    }

    /// Adds the tiles joined to `start`, and tells `on_added` of each stretch, as indices.
    pub fn spread<T>(
        &mut self,
        grid: &Grid<T>,
        start: Pos,
        test: impl Fn(&T) -> bool,
        mut on_added: impl FnMut(Range<usize>),
    ) {
        let width = self.width;
        let cells = grid.cells();
        let mut seeds =
            Vec::from_iter(grid.get(start).is_some_and(&test).then(|| grid.index_of(start) as u32));
        // A whole stretch of a row is taken at once, and seeds one tile of each stretch beside it.
        while let Some(seed) = seeds.pop().map(|seed| seed as usize) {
            if self.has(seed) {
                continue;
            }
            let row = seed - seed % width;
            let west = cells[row..seed].iter().rev().take_while(|it| test(it)).count();
            let east = cells[seed..row + width].iter().take_while(|it| test(it)).count();
            self.insert(seed - west..seed + east);
            on_added(seed - west..seed + east);
            let below = Some(seed + width).filter(|&below| below < cells.len());
            for beside in [seed.checked_sub(width), below].into_iter().flatten() {
                let mut was_open = false;
                for (index, cell) in (beside - west..).zip(&cells[beside - west..beside + east]) {
                    if test(cell) && !was_open && !self.has(index) {
                        seeds.push(index as u32);
                    }
                    was_open = test(cell);
                }
            }
        }
    }

    pub fn size(&self) -> usize {
        self.tiles
    }

    /// `at` must be on the grid.
    pub fn contains(&self, at: Pos) -> bool {
        self.has(at.y as usize * self.width + at.x as usize)
    }

    /// In reading order.
    pub fn into_tiles(self) -> impl Iterator<Item = Pos> {
        let width = self.width;
        let words = self.bits.into_iter().enumerate().filter(|&(_, bits)| bits != 0);
        words
            .flat_map(|(word, bits)| {
                (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| word * 64 + bit)
            })
            .map(move |index| Pos::new((index % width) as i32, (index / width) as i32))
    }

    fn has(&self, index: usize) -> bool {
        self.bits[index / 64] >> (index % 64) & 1 == 1
    }

    fn insert(&mut self, stretch: Range<usize>) {
        self.tiles += stretch.len();
        for word in stretch.start / 64..stretch.end.div_ceil(64) {
            let from =
                |index: usize| u64::MAX.unbounded_shl(index.saturating_sub(word * 64) as u32);
            self.bits[word] |= from(stretch.start) & !from(stretch.end);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Floor, Tiling};

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(100))]

        #[test]
        fn it_is_what_can_be_walked_to(
            open in prop::collection::vec(prop::bool::weighted(0.8), 420), width in 1..140, x in 0..3,
        ) {
            let grid = Grid::from_fn(width, 420 / width, |at| open[(at.y * width + at.x) as usize]);
            let floor = Floor::of(Tiling::Square, grid.clone());
            let start = Pos::new(x, 1);
            let mut walked: Vec<_> = floor.explore(start, &mut floor.no_tiles()).collect();
            walked.sort_by_key(|at| (at.y, at.x));
            let region = Region::around(&grid, start, |&open| open);
            prop_assert_eq!(region.size(), walked.len());
            prop_assert!(walked.iter().all(|&at| region.contains(at)));
            prop_assert_eq!(region.into_tiles().collect::<Vec<_>>(), walked);
        }
    }
}
