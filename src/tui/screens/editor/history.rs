//! Undo and redo, by whole copies of the grid.

use std::collections::VecDeque;

use crate::grid::Grid;
use crate::map::Tile;

/// The oldest copies are forgotten past this many tiles in all: 100,000 steps on a small map, and
/// 30 on one of 1024 × 1024.
const MOST_TILES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Grid<Tile>>,
    future: Vec<Grid<Tile>>,
}

impl History {
    pub fn note(&mut self, before: Grid<Tile>) {
        let kept = MOST_TILES / (before.width() * before.height()) as usize;
        self.past.push_back(before);
        self.past.drain(..self.past.len().saturating_sub(kept));
        self.future.clear();
    }

    pub fn undo(&mut self, tiles: &mut Grid<Tile>) -> Option<()> {
        self.future.push(std::mem::replace(tiles, self.past.pop_back()?));
        Some(())
    }

    pub fn redo(&mut self, tiles: &mut Grid<Tile>) -> Option<()> {
        self.past.push_back(std::mem::replace(tiles, self.future.pop()?));
        Some(())
    }
}
