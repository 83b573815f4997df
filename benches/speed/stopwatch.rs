//! A clock that leaves out the time that this thread spent waiting for a core.
//!
//! On a busy machine the longer job of two is interrupted more, which would flatter the shorter.

use std::time::Instant;

pub struct Stopwatch {
    start: Instant,
    waited: f64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { start: Instant::now(), waited: seconds_waited().unwrap_or(0.0) }
    }

    pub fn seconds(&self) -> f64 {
        let waited = seconds_waited().map_or(0.0, |total| total - self.waited);
        self.start.elapsed().as_secs_f64() - waited
    }
}

/// Only Linux tells.
fn seconds_waited() -> Option<f64> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(figures.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1e9)
}
