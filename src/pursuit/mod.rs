//! Chasing and fleeing on any ground, from the brick rule to the exact duel. Start at [`Minds`].

mod chase;
mod cunning;
mod downhill;
mod duel;
mod duel_error;
mod field;
mod graph;
mod mind;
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

pub use chase::{Chase, ChaseError};
pub(crate) use cunning::Trail;
pub use duel::Duel;
pub use duel_error::DuelError;
pub use field::{DistanceField, SafetyField};
pub use graph::Graph;
pub use mind::Mind;
pub use minds::Minds;
pub(crate) use minds::{Basis, Choice, Prospect};
pub use order::Order;
pub(crate) use tables::{DuelTables, Matchup, Table};
pub(crate) use tile_graph::TileGraph;
pub(crate) use value::Value;
