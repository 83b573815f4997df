//! Where each glyph of a grid stands, counted in one pass.

use std::cmp::Reverse;

use crate::grid::Grid;
use crate::sort;

/// A glyph's neighbours are told apart only among this many of the commonest, so that the census
/// of a grid with thousands of glyphs stays small.
const TOLD_APART: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Tally {
    pub count: usize,
    /// Its fewest steps from the top left corner.
    pub depth: usize,
    pub on_outline: usize,
    pub in_top_row: usize,
    pub in_bottom_row: usize,
    /// How many of its cells' sides touch another of its cells.
    pub sides_on_itself: usize,
    /// How many touch each of the commonest glyphs, by rank.
    sides_on: [usize; TOLD_APART],
}

pub(super) struct Census {
    /// By glyph.
    pub tallies: Vec<Tally>,
    /// The glyphs that occur, the commonest first.
    pub by_count: Vec<usize>,
    pub width: usize,
    pub area: usize,
    pub outline: usize,
}

impl Census {
    pub fn of(cells: &Grid<u16>, glyphs: usize) -> Self {
        let mut tallies = vec![Tally::default(); glyphs];
        let last_row = cells.height() as usize - 1;
        for (y, row) in cells.rows().enumerate() {
            for (x, &glyph) in row.iter().enumerate() {
                let tally = &mut tallies[usize::from(glyph)];
                let is_on_outline = x == 0 || x + 1 == row.len() || y == 0 || y == last_row;
                tally.depth = if tally.count == 0 { x + y } else { tally.depth.min(x + y) };
                tally.count += 1;
                tally.on_outline += usize::from(is_on_outline);
                tally.in_top_row += usize::from(y == 0);
                tally.in_bottom_row += usize::from(y == last_row);
            }
        }
        let mut by_count: Vec<_> = (0..glyphs).filter(|&it| tallies[it].count > 0).collect();
        sort::by_key(&mut by_count, |&it| Reverse(tallies[it].count));
        let mut census = Self {
            outline: tallies.iter().map(|it| it.on_outline).sum(),
            width: cells.width() as usize,
            area: cells.cells().len(),
            tallies,
            by_count,
        };
        census.count_sides(cells);
        census
    }

    fn count_sides(&mut self, cells: &Grid<u16>) {
        let mut ranks = vec![usize::MAX; self.tallies.len()];
        for (rank, &glyph) in self.by_count.iter().enumerate() {
            ranks[glyph] = rank;
        }
        let across = cells.rows().flat_map(|row| row.iter().zip(&row[1..]));
        let down = cells.cells().iter().zip(&cells.cells()[self.width..]);
        for (&a, &b) in across.chain(down) {
            for (glyph, other) in [(a, b), (b, a)] {
                let tally = &mut self.tallies[usize::from(glyph)];
                if glyph == other {
                    tally.sides_on_itself += 1;
                } else if let Some(sides) = tally.sides_on.get_mut(ranks[usize::from(other)]) {
                    *sides += 1;
                }
            }
        }
    }

    /// The share of a glyph's sides that touch other glyphs which pass `test`.
    pub fn share_beside(&self, glyph: usize, test: impl Fn(usize) -> bool) -> f32 {
        let tally = &self.tallies[glyph];
        let others = self.by_count.iter().zip(tally.sides_on);
        let sides = others.filter(|&(&other, _)| test(other)).map(|(_, sides)| sides).sum();
        share(sides, 4 * tally.count)
    }

    pub fn share_beside_itself(&self, glyph: usize) -> f32 {
        share(self.tallies[glyph].sides_on_itself, 4 * self.tallies[glyph].count)
    }

    pub fn share_of_outline(&self, glyph: usize) -> f32 {
        share(self.tallies[glyph].on_outline, self.outline)
    }

    /// A grid of two rows is all outline, and then all of it counts.
    pub fn share_of_inside(&self, glyph: usize) -> f32 {
        let tally = &self.tallies[glyph];
        match self.area - self.outline {
            0 => self.share_of_area(glyph),
            inside => share(tally.count - tally.on_outline, inside),
        }
    }

    pub fn share_of_area(&self, glyph: usize) -> f32 {
        share(self.tallies[glyph].count, self.area)
    }
}

pub(super) fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}
