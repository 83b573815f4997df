//! A process's memory and processor time. Only Linux tells; elsewhere they are NaN.

use std::path::Path;

fn number(file: impl AsRef<Path>, after: &str, nth: usize) -> f64 {
    let text = std::fs::read_to_string(file).unwrap_or_default();
    let word = text.split_once(after).and_then(|(_, rest)| rest.split_whitespace().nth(nth));
    word.and_then(|word| word.parse().ok()).unwrap_or(f64::NAN)
}

pub fn peak_mebibytes(id: u32) -> f64 {
    number(format!("/proc/{id}/status"), "VmHWM:", 0) / 1024.0
}

pub fn main_thread_ms(id: u32) -> f64 {
    number(format!("/proc/{id}/schedstat"), "", 0) / 1e6
}
