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

/// Asks for a block to be brought into the cache, and does not wait for it.
#[inline(always)]
#[cfg_attr(not(feature = "threads"), allow(unused_variables))]
pub(super) fn prefetch(block: &Block) {
    #[cfg(feature = "threads")]
    for line in 0..SIDE / CACHE_LINE {
        prefetch_index::prefetch_index(block, line * CACHE_LINE);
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

/// A bit for each word of `found` that has a bit which `known` lacks.
#[inline(always)]
pub(super) fn words_with_news(found: &Block, known: &Block) -> u64 {
    let mut words = 0;
    for (place, (found, known)) in found.iter().zip(known).enumerate() {
        words |= u64::from(found & !known != 0) << place;
    }
    words
}

/// Sets bit `column` of `transposed[row]` to bit `row` of `rows[column]`, and spoils `rows`.
///
/// Both numbers have three digits in base 4, and each pass exchanges one pair of digits.
#[inline(always)]
pub(super) fn transpose(rows: &mut Block, transposed: &mut Block) {
    exchange_digit::<16>(rows, transposed);
    exchange_digit::<4>(transposed, rows);
    exchange_digit::<1>(rows, transposed);
}

/// Exchanges the top digit of the row with the digit of the column that is worth `WORTH`. That
/// digit of the row then goes to the bottom. So every pass reads rows that are far apart, which
/// lets the compiler take four at a time, and three passes put the rows back in order.
#[inline(always)]
fn exchange_digit<const WORTH: u32>(rows: &Block, exchanged: &mut Block) {
    for row in 0..16 {
        let (a, c) = exchange_bits(rows[row], rows[row + 32], 2 * WORTH);
        let (b, d) = exchange_bits(rows[row + 16], rows[row + 48], 2 * WORTH);
        (exchanged[4 * row], exchanged[4 * row + 1]) = exchange_bits(a, b, WORTH);
        (exchanged[4 * row + 2], exchanged[4 * row + 3]) = exchange_bits(c, d, WORTH);
    }
}

/// Cuts both rows into runs of `run` bits, and swaps the odd runs of one with the even of the other.
#[inline(always)]
fn exchange_bits(upper: u64, lower: u64, run: u32) -> (u64, u64) {
    let even_runs = u64::MAX / ((1 << run) + 1);
    let difference = (upper >> run ^ lower) & even_runs;
    (upper ^ difference << run, lower ^ difference)
}
