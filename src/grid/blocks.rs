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
    /// Those from which one leads out through the block's corner.
    outward: u64,
}

impl Diagonals {
    fn find_outward(&mut self) {
        let Self { nw, ne, sw, se, .. } = *self;
        self.outward = (nw & 1) | (ne & 1 << 7) | (sw & 1 << 56) | (se & 1 << 63);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Blocks {
    /// Blocks in a row.
    stride: usize,
    walkable: Vec<u64>,
    diagonals: Vec<Diagonals>,
}

impl Blocks {
    pub(super) fn new(walkable: &Grid<bool>, ways: &Grid<u8>) -> Self {
        let stride = (ways.width() as usize).div_ceil(8) + 2;
        let count = stride * ((ways.height() as usize).div_ceil(8) + 2);
        let diagonals = vec![Diagonals::default(); count];
        let mut blocks = Self { stride, walkable: vec![0; count], diagonals };
        for (y, (walkable, ways)) in (0..).zip(walkable.rows().zip(ways.rows())) {
            let (first, shift) = blocks.place(Pos::new(0, y));
            for (block, (walkable, ways)) in (first..).zip(walkable.chunks(8).zip(ways.chunks(8))) {
                let walkable = packed(walkable);
                let ways = packed(ways);
                let legal = |dir: Dir| low_bits(ways >> dir as u8) << shift;
                blocks.walkable[block] |= low_bits(walkable) << shift;
                let diagonals = &mut blocks.diagonals[block];
                diagonals.nw |= legal(Dir::NW);
                diagonals.ne |= legal(Dir::NE);
                diagonals.sw |= legal(Dir::SW);
                diagonals.se |= legal(Dir::SE);
            }
        }
        for diagonals in &mut blocks.diagonals {
            diagonals.find_outward();
        }
        blocks
    }

    /// Changes one tile, whose legal steps are the bits of `ways`.
    pub(super) fn set(&mut self, at: Pos, is_walkable: bool, ways: u8) {
        let (block, bit) = self.place(at);
        let set =
            |bits: &mut u64, is_set: bool| *bits = *bits & !(1 << bit) | u64::from(is_set) << bit;
        set(&mut self.walkable[block], is_walkable);
        let Diagonals { nw, ne, sw, se, .. } = &mut self.diagonals[block];
        for (bits, dir) in [(nw, Dir::NW), (ne, Dir::NE), (sw, Dir::SW), (se, Dir::SE)] {
            set(bits, ways >> dir as u8 & 1 == 1);
        }
        self.diagonals[block].find_outward();
    }

    pub fn walkable(&self) -> &[u64] {
        &self.walkable
    }

    /// The block of a tile on the map, and its bit.
    #[inline]
    pub fn place(&self, at: Pos) -> (usize, usize) {
        let (x, y) = (at.x as usize, at.y as usize);
        ((y / 8 + 1) * self.stride + x / 8 + 1, y % 8 * 8 + x % 8)
    }

    /// A block, and those above, below, west and east of it.
    #[inline]
    pub fn cross(&self, block: usize) -> [usize; 5] {
        [block, block - self.stride, block + self.stride, block - 1, block + 1]
    }

    /// The tiles that are one step from `tiles` of `block`, in each block of its
    /// [`cross`](Self::cross). Straight steps into walls are among them: the caller masks those out.
    #[inline(always)]
    pub fn step(&self, block: usize, tiles: u64) -> [u64; 5] {
        let Diagonals { nw, ne, sw, se, .. } = self.diagonals[block];
        let nw = tiles & nw;
        let ne = tiles & ne;
        let sw = tiles & sw;
        let se = tiles & se;
        // A row is a byte, so a step off either end of it falls away.
        let row = |shift: u32, west: u64, east: u64| {
            let byte = |bits: u64| (bits >> shift) as u8;
            u64::from(byte(tiles) | byte(west) >> 1 | byte(east) << 1)
        };
        // Those with a step to the west, or east, already moved to the row where it lands.
        let west = tiles | nw >> 8 | sw << 8;
        let east = tiles | ne >> 8 | se << 8;
        let leaving_west = west & WEST_EDGE;
        let leaving_east = east & EAST_EDGE;
        let within =
            (west ^ leaving_west) >> 1 | (east ^ leaving_east) << 1 | tiles >> 8 | tiles << 8;
        [within, row(0, nw, ne) << 56, row(56, sw, se), leaving_west << 7, leaving_east >> 7]
    }

    /// The rare steps that leave through a corner of `block`, as the block and the tile reached.
    #[inline(always)]
    pub fn corner_steps(&self, block: usize, tiles: u64) -> impl Iterator<Item = (usize, u64)> {
        let mut corners = tiles & self.diagonals[block].outward;
        let stride = self.stride;
        std::iter::from_fn(move || {
            let bit = (corners != 0).then(|| corners.trailing_zeros())?;
            corners &= corners - 1;
            let row = if bit < 8 { block - stride } else { block + stride };
            Some((if bit % 8 == 0 { row - 1 } else { row + 1 }, 1 << (63 - bit)))
        })
    }
}

/// Up to eight bytes as one word, the first lowest.
fn packed<T: Copy + Into<u64>>(bytes: &[T]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | byte.into())
}

/// The lowest bit of each byte, gathered into one byte by a multiplication.
fn low_bits(bytes: u64) -> u64 {
    (bytes & WEST_EDGE).wrapping_mul(0x0102_0408_1020_4080) >> 56
}
