//! Generated terrain. Every result is one connected region inside a solid wall.

mod caves;
mod family;
mod ground;
mod maze;
mod patchwork;
mod pieces;
mod pillars;
mod rooms;

pub(crate) use family::{Family, generate};
pub(crate) use patchwork::Patchwork;
pub(crate) use pieces::{Deck, Hall};
