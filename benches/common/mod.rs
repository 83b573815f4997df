//! What the benchmarks of the real binary share.

// Each benchmark uses a part.
#![allow(dead_code)]

pub mod process;
pub mod window;

use std::time::Instant;

pub const QUARRY: &str = env!("CARGO_BIN_EXE_quarry");

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn ms_between(start: Instant, end: Instant) -> f64 {
    (end - start).as_secs_f64() * 1e3
}
