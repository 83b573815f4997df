//! A pair's memory.

use std::collections::VecDeque;

use crate::grid::Pos;

/// Where two pursuers and their prey have lately stood, latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trail(pub VecDeque<[Pos; 3]>);

impl Trail {
    pub const LENGTH: usize = 64;

    pub(super) fn record(&mut self, [a, b]: [Pos; 2], prey: Pos) {
        self.0.push_front([a, b, prey]);
        self.0.truncate(Self::LENGTH);
    }
}
