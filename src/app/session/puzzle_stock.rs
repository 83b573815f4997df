//! Generated puzzles, made before they are asked for.

use std::thread::{self, JoinHandle};

use super::LoadedMap;
use crate::game::proof::puzzle::{Grade, PuzzleId};

#[derive(Default)]
pub(crate) struct PuzzleStock {
    /// At most one of each grade. Each has been ordered.
    next: Vec<PuzzleId>,
    ordered: Vec<(PuzzleId, JoinHandle<LoadedMap>)>,
}

impl PuzzleStock {
    /// The next puzzle of a grade, which is started with `seed` if there is none.
    pub fn next(&mut self, grade: Grade, seed: u64) -> PuzzleId {
        if let Some(&puzzle) = self.next.iter().find(|it| it.grade == grade) {
            return puzzle;
        }
        let puzzle = PuzzleId { grade, seed };
        self.next.push(puzzle);
        self.order(puzzle);
        puzzle
    }

    pub fn order(&mut self, puzzle: PuzzleId) {
        if self.ordered.iter().all(|it| it.0 != puzzle) {
            self.ordered.push((puzzle, thread::spawn(move || LoadedMap::generated(puzzle))));
        }
    }

    /// `None` until it is ready.
    pub fn take(&mut self, puzzle: PuzzleId) -> Option<LoadedMap> {
        self.order(puzzle);
        let index = self.ordered.iter().position(|it| it.0 == puzzle && it.1.is_finished())?;
        let map = self.ordered.swap_remove(index).1.join().expect("making a puzzle does not panic");
        self.next.retain(|&it| it != puzzle);
        Some(map)
    }
}
