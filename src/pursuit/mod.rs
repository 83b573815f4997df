//! Chasing and fleeing on a grid, from the brick rule to the exact duel.

mod brick;
mod cunning;
mod downhill;
mod duel;
mod field;
mod graph;
mod minds;
mod order;
mod pack_moves;
mod perfect;
mod tables;
#[cfg(test)]
mod tests;
mod tile_graph;
mod value;
mod wave;

pub use brick::{brick_chase, brick_evade};
pub(crate) use cunning::Trail;
pub use duel::{Duel, DuelError};
pub use field::{DistanceField, SafetyField};
pub use graph::Graph;
pub(crate) use minds::{Basis, Choice, Mind, Minds, Moment, Prospect};
pub use order::Order;
pub(crate) use tables::{DuelTables, Matchup, Table};
pub(crate) use tile_graph::TileGraph;
pub(crate) use value::Value;
