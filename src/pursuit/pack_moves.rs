//! Keeping the members of a pack out of each other's way.

use super::Chase;
use crate::grid::{Floor, Pos};

/// A pack's moves, as far as they are decided.
pub(super) struct PackMoves<'a> {
    pub from: &'a [Pos],
    pub to: Vec<Option<Pos>>,
    pub prey: Pos,
    free: &'a dyn Fn(Pos) -> bool,
}

impl<'a> PackMoves<'a> {
    /// Those that do not move now have decided to stay.
    pub fn of(chase: &Chase<'a>) -> Self {
        let from = chase.hunters;
        let to = (0..from.len()).map(|it| (!chase.moves_now(it)).then_some(from[it])).collect();
        Self { from, to, prey: chase.prey, free: chase.is_free }
    }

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

    /// One that does not move now is planned for as if it did, since it soon will. Otherwise its
    /// partner would have to close in at every step, and could never hold a way out shut.
    pub fn joint_moves(&self, floor: &Floor, pair: [usize; 2]) -> impl Iterator<Item = [Pos; 2]> {
        let [a, b] = pair.map(|member| self.from[member]);
        let moves = move |from, partner: usize| {
            let is_open = move |&to: &Pos| to == a || to == b || self.is_free(to);
            floor.moves(from).filter(is_open).filter(move |&to| self.to[partner] != Some(to))
        };
        // Changing places is the same as both waiting, and cannot be done one at a time.
        let legal = move |&[x, y]: &[Pos; 2]| x != y && [x, y] != [b, a];
        moves(a, pair[1]).flat_map(move |x| moves(b, pair[0]).map(move |y| [x, y])).filter(legal)
    }

    /// The members that have decided, and where each goes.
    pub fn decided(&self) -> impl Iterator<Item = (usize, Pos)> {
        self.to.iter().enumerate().filter_map(|(member, to)| Some((member, (*to)?)))
    }

    /// It leaves alone one that has decided already.
    pub fn settle(&mut self, [a, b]: [usize; 2], moves: Option<[Pos; 2]>) {
        if let Some([x, y]) = moves {
            self.to[a].get_or_insert(x);
            self.to[b].get_or_insert(y);
        }
    }
}
