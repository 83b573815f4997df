//! A square of 64 × 64 bits: the unit in which positions are stored and solved.

pub(super) const SIDE: usize = 64;

pub(super) type Block = [u64; SIDE];

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A bit for each word that is not zero.
pub(super) fn filled_words(block: &Block) -> u64 {
    // Without a comparison, which the oldest vector instructions lack for 64 bits.
    let mut halves = [0; 2];
    for pair in block.as_chunks::<2>().0 {
        for (half, word) in halves.iter_mut().zip(pair) {
            *half = *half >> 2 | (word | word.wrapping_neg()) & 1 << 63;
        }
    }
    halves[0] >> 1 | halves[1]
}

/// Swaps bit `column` of `rows[row]` with bit `row` of `rows[column]`, by swapping the two
/// off-diagonal quarters of ever smaller squares.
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
