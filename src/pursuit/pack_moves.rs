//! Keeping the members of a pack out of each other's way.

use crate::grid::{Floor, Pos};

/// A pack's moves, as far as they are decided.
pub(super) struct PackMoves<'a> {
    pub from: &'a [Pos],
    pub to: Vec<Option<Pos>>,
    pub prey: Pos,
    pub free: &'a dyn Fn(Pos) -> bool,
}

impl PackMoves<'_> {
    /// Whether `at` will be empty once those that have decided have moved.
    pub fn is_free(&self, at: Pos) -> bool {
        // One that strikes stays where it is.
        let end =
            |(&from, to): (&Pos, &Option<Pos>)| to.filter(|&to| to != self.prey).unwrap_or(from);
        (self.from.contains(&at) || (self.free)(at))
            && self.from.iter().zip(&self.to).all(|member| end(member) != at)
    }

    pub fn moves(&self, floor: &Floor, member: usize) -> impl Iterator<Item = Pos> {
        let from = self.from[member];
        floor.moves(from).filter(move |&to| to == from || self.is_free(to))
    }

    pub fn joint_moves(&self, floor: &Floor, pair: [usize; 2]) -> impl Iterator<Item = [Pos; 2]> {
        let [a, b] = pair.map(|member| self.from[member]);
        let moves =
            move |from| floor.moves(from).filter(move |&to| to == a || to == b || self.is_free(to));
        // Changing places is the same as both waiting, and cannot be done one at a time.
        let legal = move |&[x, y]: &[Pos; 2]| x != y && [x, y] != [b, a];
        moves(a).flat_map(move |x| moves(b).map(move |y| [x, y])).filter(legal)
    }

    /// The members that have decided, and where each goes.
    pub fn decided(&self) -> impl Iterator<Item = (usize, Pos)> {
        self.to.iter().enumerate().filter_map(|(member, to)| Some((member, (*to)?)))
    }

    pub fn settle(&mut self, [a, b]: [usize; 2], moves: Option<[Pos; 2]>) {
        (self.to[a], self.to[b]) = moves.map(|[x, y]| (x, y)).unzip();
    }
}
