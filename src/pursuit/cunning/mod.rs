//! The `cunning` mind: looking ahead within a window of the floor, at a bounded cost.
//!
//! A pair and its prey [`search`] a few turns deep and judge what they find by [`territory`]. The
//! rest of a pack [`cover`] what is left. An evader with one hunter floods the floor with every
//! [`flight`] at once. Each budget is a count of work, so a position always gets the same move.

mod evader;
mod flight;
mod pack;
mod search;
mod territory;
mod trail;

pub(super) use evader::{flee, flight_values};
pub(super) use pack::{chase_together, cover, cover_values, pair_values};
pub(crate) use trail::Trail;

/// The tiles that it looks at, on a floor that is too large to search whole.
pub(super) const WINDOW: usize = 1200;
