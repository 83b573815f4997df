//! The levels of a floor's tiles, by 8×8 block. The tiles of a block are seldom far apart, so each
//! has one byte, which counts from the block's lowest level.

/// Stands for a level that is too far above its block's lowest, as one behind a long wall can be.
const FAR: u8 = u8::MAX;

/// A block's bytes are stored by columns. For each, this has the bit of its column in a row.
const COLUMNS: [[u8; 8]; 8] = [[1; 8], [2; 8], [4; 8], [8; 8], [16; 8], [32; 8], [64; 8], [128; 8]];

#[derive(Clone, Debug, Default)]
pub(super) struct Levels {
    lowest: Vec<u32>,
    above: Vec<[u8; 64]>,
    /// The levels that are [`FAR`]. It is empty until there is one, and is never cleared.
    far: Vec<[u32; 64]>,
}

impl Levels {
    pub fn reset(&mut self, blocks: usize) {
        self.lowest.clear();
        self.lowest.resize(blocks, u32::MAX);
        self.above.clear();
        self.above.resize(blocks, [0; 64]);
    }

    /// Levels must be given in rising order, and to each tile once.
    #[inline(always)]
    pub fn give(&mut self, block: usize, tiles: u64, level: u32) {
        let lowest = self.lowest[block].min(level);
        self.lowest[block] = lowest;
        let above = (level - lowest).min(FAR.into()) as u8;
        // All 64 bytes, which takes four vectors. A loop over just the tiles would end where no
        // processor could predict.
        let rows = [tiles.to_le_bytes(); 8];
        for (place, byte) in self.above[block].iter_mut().enumerate() {
            let is_given = rows.as_flattened()[place] & COLUMNS.as_flattened()[place] != 0;
            *byte |= if is_given { above } else { 0 };
        }
        if above == FAR {
            self.give_far(block, tiles, level);
        }
    }

    #[cold]
    fn give_far(&mut self, block: usize, mut tiles: u64, level: u32) {
        if self.far.len() < self.lowest.len() {
            self.far = vec![[0; 64]; self.lowest.len()];
        }
        while tiles != 0 {
            self.far[block][tiles.trailing_zeros() as usize] = level;
            tiles &= tiles - 1;
        }
    }

    /// Of a tile that has been given one.
    #[inline]
    pub fn get(&self, block: usize, bit: usize) -> u32 {
        match self.above[block][bit % 8 * 8 + bit / 8] {
            FAR => self.far[block][bit],
            above => self.lowest[block] + u32::from(above),
        }
    }
}
