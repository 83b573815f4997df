//! The levels of a floor's tiles, by 8×8 block. The tiles of a block are seldom far apart, so each
//! has one byte, which counts from the block's lowest level.

/// Stands for a level that is too far above its block's lowest, as one behind a long wall can be.
const FAR: u8 = u8::MAX;

/// By the bits of a row's tiles: a word whose byte for each of those tiles is full.
static SPREAD: [u64; 256] = {
    let mut words = [0; 256];
    let mut tiles = 1;
    while tiles < 256 {
        words[tiles] = (words[tiles / 2] << 8) | ((tiles as u64 & 1) * 0xff);
        tiles += 1;
    }
    words
};

#[derive(Clone, Debug, Default)]
pub(super) struct Levels {
    lowest: Vec<u32>,
    /// A word for each row of a block.
    above: Vec<[u64; 8]>,
    /// The levels that are [`FAR`]. It is empty until there is one, and is never cleared.
    far: Vec<[u32; 64]>,
}

impl Levels {
    pub fn reset(&mut self, blocks: usize) {
        self.lowest.clear();
        self.lowest.resize(blocks, u32::MAX);
        self.above.clear();
        self.above.resize(blocks, [0; 8]);
    }

    /// Levels must be given in rising order, and to each tile once.
    #[inline(always)]
    pub fn give(&mut self, block: usize, tiles: u64, level: u32) {
        let lowest = self.lowest[block].min(level);
        self.lowest[block] = lowest;
        let above = (level - lowest).min(FAR.into());
        let bytes = u64::from_le_bytes([above as u8; 8]);
        // By rows, since a loop over the tiles would end where no processor could predict.
        for (row, tiles) in self.above[block].iter_mut().zip(tiles.to_le_bytes()) {
            *row |= SPREAD[usize::from(tiles)] & bytes;
        }
        if above == u32::from(FAR) {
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
        match self.above[block][bit / 8].to_le_bytes()[bit % 8] {
            FAR => self.far[block][bit],
            above => self.lowest[block] + u32::from(above),
        }
    }
}
