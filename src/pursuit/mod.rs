//! Chasing and fleeing on a grid, from the brick rule to the exact duel.

mod atlas;
mod brick;
mod chart;
mod cunning;
mod downhill;
mod duel;
mod field;
mod graph;
mod minds;
mod order;
mod perfect;
mod plan;
#[cfg(test)]
mod tests;
mod wave;

pub(crate) use atlas::{Atlas, Matchup, Table};
pub use brick::{brick_chase, brick_evade};
pub(crate) use chart::Chart;
pub(crate) use cunning::Trail;
pub use duel::{Duel, DuelError};
pub use field::{DistanceField, SafetyField};
pub use graph::Graph;
pub(crate) use minds::{Mind, Minds, Moment};
pub use order::Order;
