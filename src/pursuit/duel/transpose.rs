//! Turning a square of bits on its diagonal.

/// Swaps bit `column` of `rows[row]` with bit `row` of `rows[column]`, by swapping the two
/// off-diagonal quarters of ever smaller squares.
pub(super) fn transpose(rows: &mut [u64; 64]) {
    swap_quarters::<32>(rows, 0x0000_0000_ffff_ffff);
    swap_quarters::<16>(rows, 0x0000_ffff_0000_ffff);
    swap_quarters::<8>(rows, 0x00ff_00ff_00ff_00ff);
    swap_quarters::<4>(rows, 0x0f0f_0f0f_0f0f_0f0f);
    swap_quarters::<2>(rows, 0x3333_3333_3333_3333);
    swap_quarters::<1>(rows, 0x5555_5555_5555_5555);
}

#[inline(always)]
fn swap_quarters<const HALF: usize>(rows: &mut [u64; 64], low_columns: u64) {
    for square in rows.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = square.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & low_columns;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
