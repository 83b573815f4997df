//! A breadth-first wavefront, the engine of both fields.
//!
//! On [`open`] ground it moves an 8×8 block of tiles at a time. In a [`maze`] a block seldom holds
//! more than one tile of the front, so there it follows each passage a tile at a time instead.

mod flood;
mod maze;
mod open;

use crate::grid::{Floor, Pos};
use flood::Flood;

/// The level of a tile that no flood has reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// The level at which a flood reached each tile of one floor.
#[derive(Clone, Debug)]
pub(super) enum Wave {
    Open(Flood<open::ByBlocks>),
    Maze(Flood<maze::ByTiles>),
}

impl Wave {
    pub fn suited_to(floor: &Floor) -> Self {
        if floor.is_maze() { Self::Maze(Flood::default()) } else { Self::Open(Flood::default()) }
    }

    /// Floods from `sources` at level 0, a level to a step.
    pub fn spread(&mut self, floor: &Floor, sources: &[Pos]) {
        match self {
            Self::Open(flood) => flood.spread(floor, sources),
            Self::Maze(flood) => flood.spread(floor, sources),
        }
    }

    /// Floods from every tile that `outward` reached, `step` levels to a step. Its last tiles start
    /// at level 0, and each of its earlier levels starts `delay` later.
    pub fn ebb(&mut self, floor: &Floor, outward: &Self, step: usize, delay: usize) {
        match (&mut *self, outward) {
            (Self::Open(flood), Self::Open(outward)) => flood.ebb(floor, outward, step, delay),
            (Self::Maze(flood), Self::Maze(outward)) => flood.ebb(floor, outward, step, delay),
            _ => {
                *self = Self::suited_to(floor);
                self.ebb(floor, outward, step, delay);
            }
        }
    }

    /// The level of a walkable tile.
    #[inline]
    pub fn level(&self, floor: &Floor, at: Pos) -> u32 {
        match self {
            Self::Open(flood) => flood.level(floor, at),
            Self::Maze(flood) => flood.level(floor, at),
        }
    }

    /// The highest level that has a tile.
    pub fn last_level(&self) -> usize {
        match self {
            Self::Open(flood) => flood.last_level(),
            Self::Maze(flood) => flood.last_level(),
        }
    }

    pub fn tiles_reached(&self) -> usize {
        match self {
            Self::Open(flood) => flood.tiles_reached(),
            Self::Maze(flood) => flood.tiles_reached(),
        }
    }
}
