//! Generated terrain. Every result is one connected region inside a solid wall.

mod caves;
mod family;
mod ground;
mod halls;
mod maze;
mod patchwork;
mod rooms;
mod vaults;

pub(crate) use family::{Family, generate, with_vault};
#[cfg(test)]
pub(crate) use ground::loops;
pub(crate) use patchwork::Patchwork;
