//! A floor cut into 8×8 blocks of one bit a tile, so that 64 tiles step in one instruction.
//!
//! Bit `8y + x` of a block is its tile (x, y). A ring of empty blocks surrounds the map, so that
//! every block with a tile in it has eight neighbours.

use super::{Dir, Grid, Pos};

const WEST_EDGE: u64 = 0x0101_0101_0101_0101;
const EAST_EDGE: u64 = WEST_EDGE << 7;

/// The tiles of a block from which each diagonal step is legal.
#[derive(Clone, Copy, Debug, Default)]
struct Diagonals {
    nw: u64,
    ne: u64,
    sw: u64,
    se: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Blocks {
    /// Blocks in a row.
    stride: usize,
    walkable: Vec<u64>,
    diagonals: Vec<Diagonals>,
}

impl Blocks {
    pub(super) fn new(walkable: &Grid<bool>, moves: &Grid<u8>) -> Self {
        let stride = (moves.width() as usize).div_ceil(8) + 2;
        let count = stride * ((moves.height() as usize).div_ceil(8) + 2);
        let diagonals = vec![Diagonals::default(); count];
        let mut blocks = Self { stride, walkable: vec![0; count], diagonals };
        moves.positions().for_each(|at| {
            let (block, bit) = (blocks.slot(at) / 64, blocks.slot(at) % 64);
            let legal = |dir: Dir| u64::from(moves[at] >> dir as u8 & 1) << bit;
            blocks.walkable[block] |= u64::from(walkable[at]) << bit;
            let diagonals = &mut blocks.diagonals[block];
            diagonals.nw |= legal(Dir::NW);
            diagonals.ne |= legal(Dir::NE);
            diagonals.sw |= legal(Dir::SW);
            diagonals.se |= legal(Dir::SE);
        });
        blocks
    }

    pub fn walkable(&self) -> &[u64] {
        &self.walkable
    }

    /// 64 × the tile's block, plus its bit.
    pub fn slot(&self, at: Pos) -> usize {
        let (x, y) = (at.x as usize, at.y as usize);
        ((y / 8 + 1) * self.stride + x / 8 + 1) * 64 + y % 8 * 8 + x % 8
    }

    /// Calls `arrive` with each block and the tiles in it that are one step from `tiles` of
    /// `block`. Straight steps into walls are among them: the caller masks those out for free.
    #[inline(always)]
    pub fn step(&self, block: usize, tiles: u64, mut arrive: impl FnMut(usize, u64)) {
        let Diagonals { nw, ne, sw, se } = self.diagonals[block];
        let (nw, ne, sw, se) = (tiles & nw, tiles & ne, tiles & sw, tiles & se);
        let sideways = |west: u64, east: u64| (west & !WEST_EDGE) >> 1 | (east & !EAST_EDGE) << 1;
        let (up, down) = (tiles | sideways(nw, ne), tiles | sideways(sw, se));
        let (west, east) = (tiles | nw >> 8 | sw << 8, tiles | ne >> 8 | se << 8);
        let (above, below) = (block - self.stride, block + self.stride);
        arrive(block, sideways(tiles, tiles) | up >> 8 | down << 8);
        arrive(above, up << 56);
        arrive(below, down >> 56);
        arrive(block - 1, (west & WEST_EDGE) << 7);
        arrive(block + 1, (east & EAST_EDGE) >> 7);
        arrive(above - 1, nw << 63);
        arrive(above + 1, (ne >> 7 & 1) << 56);
        arrive(below - 1, (sw >> 56 & 1) << 7);
        arrive(below + 1, se >> 63);
    }
}
