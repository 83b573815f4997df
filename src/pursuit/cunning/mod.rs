//! The `cunning` mind: a short search over a window of the floor, at a bounded cost.

mod evader;
mod pack;
mod territory;

pub(super) use evader::flee;
pub(crate) use pack::Trail;
pub(super) use pack::{chase_together, cover};

/// The most tiles that a search looks at.
pub(super) const WINDOW: usize = 1200;

pub(super) fn knob(name: &str, default: i32) -> i32 {
    KNOBS.read().unwrap().iter().find(|it| it.0 == name).map_or(default, |it| it.1)
}
pub(crate) static KNOBS: std::sync::RwLock<Vec<(String, i32)>> = std::sync::RwLock::new(Vec::new());
