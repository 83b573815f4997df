//! Generated terrain. Every result is one connected region inside a solid wall.

mod caves;
mod family;
mod ground;
mod halls;
mod maze;
mod patchwork;
mod pieces;
mod rooms;

pub(crate) use family::{Family, generate};
#[cfg(test)]
pub(crate) use ground::loops;
pub(crate) use patchwork::{Chamber, Patchwork};
pub(crate) use pieces::{Hall, Hand};
