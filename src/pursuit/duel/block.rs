//! A square of 64 × 64 bits: the unit in which positions are stored and solved.

use std::ops::{Deref, DerefMut};

pub(super) const SIDE: usize = 64;
/// In words.
const CACHE_LINE: usize = 8;

pub(super) type Block = [u64; SIDE];

/// Blocks that start on a cache line, so that no vector is spread over two.
pub(super) struct Blocks {
    words: Vec<u64>,
    first: usize,
}

impl Blocks {
    pub fn empty(count: usize) -> Self {
        let words = vec![0u64; count * SIDE + CACHE_LINE];
        let first = words.as_ptr().addr().wrapping_neg() / size_of::<u64>() % CACHE_LINE;
        Self { words, first }
    }
}

impl Deref for Blocks {
    type Target = [Block];

    #[inline(always)]
    fn deref(&self) -> &[Block] {
        self.words[self.first..].as_chunks().0
    }
}

impl DerefMut for Blocks {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Block] {
        self.words[self.first..].as_chunks_mut().0
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A bit for each word that is not zero.
#[inline(always)]
pub(super) fn filled_words(block: &Block) -> u64 {
    let mut filled = 0;
    for (place, &word) in block.iter().enumerate() {
        filled |= u64::from(word != 0) << place;
    }
    filled
}

/// Swaps bit `column` of `rows[row]` with bit `row` of `rows[column]`, by swapping the two
/// off-diagonal quarters of ever smaller squares.
#[inline(always)]
pub(super) fn transpose(rows: &mut Block) {
    swap_quarters::<32>(rows, 0x0000_0000_ffff_ffff);
    swap_quarters::<16>(rows, 0x0000_ffff_0000_ffff);
    swap_quarters::<8>(rows, 0x00ff_00ff_00ff_00ff);
    swap_quarters::<4>(rows, 0x0f0f_0f0f_0f0f_0f0f);
    swap_quarters::<2>(rows, 0x3333_3333_3333_3333);
    swap_quarters::<1>(rows, 0x5555_5555_5555_5555);
}

#[inline(always)]
fn swap_quarters<const HALF: usize>(rows: &mut Block, low_columns: u64) {
    for square in rows.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = square.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & low_columns;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
