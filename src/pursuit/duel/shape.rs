//! Where each position of a sheet is.

use super::block::SIDE;

/// How a sheet is laid out. A *line* has a word for each node of the side that moves into this
/// phase, and that word has a bit for each node of one group of the other side. So a move picks
/// another word of the same line, and is tried in 64 positions at once.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub words_are_pursuers: bool,
    pub lines: usize,
    /// The blocks in a line.
    pub groups: usize,
}

impl Shape {
    pub fn new(words_are_pursuers: bool, pursuer_groups: usize, evader_groups: usize) -> Self {
        let (groups, lines) = swapped_if(!words_are_pursuers, (pursuer_groups, evader_groups));
        Self { words_are_pursuers, lines, groups }
    }

    pub fn blocks(self) -> usize {
        self.lines * self.groups
    }

    /// A position's word and its bit there.
    pub fn place(self, pursuer: usize, evader: usize) -> (usize, usize) {
        let (word, bit) = swapped_if(!self.words_are_pursuers, (pursuer, evader));
        (bit / SIDE * self.groups * SIDE + word, bit % SIDE)
    }
}

pub(super) fn swapped_if(swap: bool, (a, b): (usize, usize)) -> (usize, usize) {
    if swap { (b, a) } else { (a, b) }
}
