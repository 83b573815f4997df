//! A breadth-first wavefront, the engine of both fields.
//!
//! On [`open`] ground it moves an 8×8 block of tiles at a time. In a [`maze`] a block seldom holds
//! more than one tile of the front, so there it follows each passage a tile at a time instead, as it
//! does on triangles. A floor that is [`linked`] has no rows, and gets a plain queue.

mod flood;
mod levels;
mod linked;
mod maze;
mod open;

use std::mem::discriminant;

use crate::grid::{Floor, Layout, Pos};
use flood::Flood;
pub(super) use flood::UNREACHED;

/// The level at which a flood reached each tile of one floor.
#[derive(Clone, Debug)]
pub(super) enum Wave {
    Open(Flood<open::ByBlocks>),
    Maze(Flood<maze::ByTiles>),
    Linked(Flood<linked::ByLinks>),
}

impl Wave {
    pub fn suited_to(floor: &Floor) -> Self {
        match floor.layout() {
            Layout::Tiled(tiled) if tiled.suits_blocks() => Self::Open(Flood::default()),
            Layout::Tiled(_) => Self::Maze(Flood::default()),
            Layout::Linked(_) => Self::Linked(Flood::default()),
        }
    }

    /// Floods from `sources` at level 0, a level to a step.
    pub fn spread(&mut self, floor: &Floor, sources: &[Pos]) {
        match (self, floor.layout()) {
            (Self::Open(flood), Layout::Tiled(tiled)) => flood.spread(tiled, sources),
            (Self::Maze(flood), Layout::Tiled(tiled)) => flood.spread(tiled, sources),
            (Self::Linked(flood), Layout::Linked(links)) => flood.spread(links, sources),
            _ => unreachable!("a field's wave is suited to its floor"),
        }
    }

    /// Floods from every tile that `outward` reached, `step` levels to a step. Its last tiles start
    /// at level 0, and each of its earlier levels starts `delay` later.
    pub fn ebb(&mut self, floor: &Floor, outward: &Self, step: usize, delay: usize) {
        if discriminant(self) != discriminant(outward) {
            *self = Self::suited_to(floor);
        }
        match (self, outward, floor.layout()) {
            (Self::Open(flood), Self::Open(outward), Layout::Tiled(tiled)) => {
                flood.ebb(tiled, outward, step, delay);
            }
            (Self::Maze(flood), Self::Maze(outward), Layout::Tiled(tiled)) => {
                flood.ebb(tiled, outward, step, delay);
            }
            (Self::Linked(flood), Self::Linked(outward), Layout::Linked(links)) => {
                flood.ebb(links, outward, step, delay);
            }
            _ => unreachable!("a field's wave is suited to its floor"),
        }
    }

    /// The level of a walkable tile.
    #[inline]
    pub fn level(&self, floor: &Floor, at: Pos) -> u32 {
        match (self, floor.layout()) {
            (Self::Open(flood), Layout::Tiled(tiled)) => flood.level(tiled, at),
            (Self::Maze(flood), Layout::Tiled(tiled)) => flood.level(tiled, at),
            (Self::Linked(flood), Layout::Linked(links)) => flood.level(links, at),
            _ => UNREACHED,
        }
    }

    /// The highest level that has a tile.
    pub fn last_level(&self) -> usize {
        match self {
            Self::Open(flood) => flood.last_level(),
            Self::Maze(flood) => flood.last_level(),
            Self::Linked(flood) => flood.last_level(),
        }
    }

    pub fn tiles_reached(&self) -> usize {
        match self {
            Self::Open(flood) => flood.tiles_reached(),
            Self::Maze(flood) => flood.tiles_reached(),
            Self::Linked(flood) => flood.tiles_reached(),
        }
    }
}
