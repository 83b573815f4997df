//! A rectangle of tiles, with the legal steps from each worked out ahead.

use super::blocks::Blocks;
use super::{Dir, Grid, Pos, Tiling};
use crate::text::Named;

/// The bits of the four directions that are not diagonal.
const STRAIGHT: u8 = 0b0101_0101;

#[derive(Clone, Debug)]
pub(crate) struct Tiled {
    tiling: Tiling,
    walkable: Grid<bool>,
    /// Bit `dir` is set where a step that way is legal.
    ways: Grid<u8>,
    blocks: Blocks,
    suits_blocks: bool,
}

impl Tiled {
    pub(super) fn new(tiling: Tiling, walkable: Grid<bool>) -> Self {
        let ways = ways(tiling, &walkable);
        let having = |dirs: u8| ways.cells().iter().filter(|&ways| ways & dirs != 0).count();
        let suits_blocks = match tiling {
            // Blocks take every straight step between walkable tiles to be legal.
            Tiling::Triangle => false,
            // A maze has few diagonal steps. Where a quarter of the tiles have one, the ground is open.
            Tiling::Square => having(!STRAIGHT) * 4 >= having(STRAIGHT),
            _ => true,
        };
        Self { blocks: Blocks::new(&walkable, &ways), tiling, walkable, ways, suits_blocks }
    }

    /// Mends the steps of the nine tiles that the change can bear on.
    pub(super) fn set_walkable(&mut self, at: Pos, is_walkable: bool) {
        if !self.walkable.contains(at) {
            return;
        }
        self.walkable[at] = is_walkable;
        for near in at.within(1).filter(|&near| self.walkable.contains(near)) {
            let open = Dir::ALL.iter().filter(|&&dir| self.walkable.get(near + dir) == Some(&true));
            let open = open.fold(0, |bits, &dir| bits | 1 << dir as u8);
            let sides = if self.walkable[near] { self.tiling.sides(near) } else { 0 };
            self.ways[near] = sides & passable(self.tiling, open);
            self.blocks.set(near, self.walkable[near], self.ways[near]);
        }
    }

    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    pub fn walkable(&self) -> &Grid<bool> {
        &self.walkable
    }

    pub fn ways(&self) -> &Grid<u8> {
        &self.ways
    }

    pub fn blocks(&self) -> &Blocks {
        &self.blocks
    }

    /// Whether a flood should move by [`Blocks`]. In passages one tile wide it is faster without.
    pub fn suits_blocks(&self) -> bool {
        self.suits_blocks
    }
}

/// Those of a tile's `open` neighbours that no corner cuts off.
#[inline]
fn passable(tiling: Tiling, open: u8) -> u8 {
    let straight_or_cutting = if tiling == Tiling::Square { STRAIGHT } else { u8::MAX };
    // The directions on either side of a diagonal are the two tiles beside that step.
    open & (straight_or_cutting | open.rotate_left(1) & open.rotate_right(1))
}

/// Worked out a row and a direction at a time, which the compiler vectorises.
fn ways(tiling: Tiling, walkable: &Grid<bool>) -> Grid<u8> {
    let mut ways = Grid::filled(walkable.width(), walkable.height(), 0u8);
    let rows: Vec<_> = walkable.rows().collect();
    let sides_in_row =
        |y| Vec::from_iter((0..walkable.width()).map(|x| tiling.sides(Pos::new(x, y))));
    let sides = [0, 1].map(sides_in_row);
    for (y, ways) in ways.rows_mut().enumerate() {
        for &dir in Dir::ALL {
            let (dx, dy) = dir.offset();
            let Some(row) = rows.get(y.wrapping_add_signed(dy as isize)) else { continue };
            for (ways, &open) in
                ways[usize::from(dx < 0)..].iter_mut().zip(&row[usize::from(dx > 0)..])
            {
                *ways |= u8::from(open) << dir as u8;
            }
        }
        for ((ways, &open), &sides) in ways.iter_mut().zip(rows[y]).zip(&sides[y % 2]) {
            *ways = u8::from(open).wrapping_neg() & sides & passable(tiling, *ways);
        }
    }
    ways
}
