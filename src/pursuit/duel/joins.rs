//! The moves of one group's nodes, laid out for the solver's innermost loop.
//!
//! That loop is bound by how many words it reads. Its lists have fixed lengths, so that it is
//! unrolled, and one that is too short is filled up with waits.

use std::array::from_fn;
use std::ops::RangeInclusive;

use super::block::{Block, SIDE};
use crate::pursuit::Graph;

/// The moves of a couple's two nodes together. Fewer would save nothing, and more cannot fit.
const COUPLE_MOVES: RangeInclusive<usize> = 13..=18;

#[derive(Default)]
pub(super) struct Joins {
    group: usize,
    couples: Vec<Couple>,
    /// The other nodes, by how many steps they have.
    two: Vec<Single<[u16; 2]>>,
    four: Vec<Single<[u16; 4]>>,
    six: Vec<Single<[u16; 6]>>,
    eight: Vec<Single<[u16; 8]>>,
    more: Vec<Single<Vec<u16>>>,
}

struct Single<Moves> {
    /// In its group.
    place: u8,
    /// Besides the wait.
    moves: Moves,
}

/// Two neighbours, whose common moves are read once. In the open, that is twelve words and not eighteen.
struct Couple {
    /// Besides the two nodes themselves.
    common: [u16; 4],
    others: [Single<[u16; 3]>; 2],
}

impl Joins {
    pub fn of(graph: &Graph, group: usize) -> Self {
        let mut joins = Self { group, ..Self::default() };
        let mut left = Vec::from_iter((group * SIDE..(group + 1) * SIDE).rev());
        while let Some(node) = left.pop() {
            let mut neighbours = graph.moves(node).filter(|other| left.contains(other));
            let couple =
                neighbours.find_map(|other| Some((other, Couple::of(graph, node, other)?)));
            if let Some((other, couple)) = couple {
                left.retain(|&it| it != other);
                joins.couples.push(couple);
                continue;
            }
            let moves = Vec::from_iter(graph.moves(node).skip(1).map(|to| to as u16));
            match moves.len() {
                ..=2 => joins.two.push(Single::of(node, &moves)),
                3..=4 => joins.four.push(Single::of(node, &moves)),
                5..=6 => joins.six.push(Single::of(node, &moves)),
                7..=8 => joins.eight.push(Single::of(node, &moves)),
                _ => joins.more.push(Single { place: (node % SIDE) as u8, moves }),
            }
        }
        joins
    }

    /// Gives each node of the group the words of all its moves, joined into one. `line` has a word
    /// for every node of the graph.
    #[inline(always)]
    pub fn apply(&self, line: &[u64], joined: &mut Block, join: impl Fn(u64, u64) -> u64 + Copy) {
        let own = &line.as_chunks().0[self.group];
        for Couple { common, others: [first, second] } in &self.couples {
            let both = join(own[first.place()], own[second.place()]);
            let common = join_words(both, common, line, join);
            joined[first.place()] = join_words(common, &first.moves, line, join);
            joined[second.place()] = join_words(common, &second.moves, line, join);
        }
        join_singles(&self.two, own, line, joined, join);
        join_singles(&self.four, own, line, joined, join);
        join_singles(&self.six, own, line, joined, join);
        join_singles(&self.eight, own, line, joined, join);
        join_singles(&self.more, own, line, joined, join);
    }
}

impl Couple {
    /// `None` if their moves do not fit, or are so few that it would save nothing.
    fn of(graph: &Graph, first: usize, second: usize) -> Option<Self> {
        let sift = |node, other, is_common: bool| {
            let has = |to| graph.moves(other).any(|it| it == to);
            let steps = graph.moves(node).filter(|&to| to != node && to != other);
            Vec::from_iter(steps.filter(|&to| has(to) == is_common).map(|to| to as u16))
        };
        if !COUPLE_MOVES.contains(&(graph.moves(first).count() + graph.moves(second).count())) {
            return None;
        }
        let common = sift(first, second, true);
        let others = [sift(first, second, false), sift(second, first, false)];
        (common.len() <= 4 && others.iter().all(|moves| moves.len() <= 3)).then(|| Self {
            common: padded(first, &common),
            others: [Single::of(first, &others[0]), Single::of(second, &others[1])],
        })
    }
}

impl<const LENGTH: usize> Single<[u16; LENGTH]> {
    fn of(node: usize, moves: &[u16]) -> Self {
        Self { place: (node % SIDE) as u8, moves: padded(node, moves) }
    }
}

fn padded<const LENGTH: usize>(node: usize, moves: &[u16]) -> [u16; LENGTH] {
    from_fn(|index| moves.get(index).copied().unwrap_or(node as u16))
}

impl<Moves> Single<Moves> {
    #[inline(always)]
    fn place(&self) -> usize {
        // The remainder changes nothing, and spares a check of the bounds.
        usize::from(self.place) % SIDE
    }
}

#[inline(always)]
fn join_singles(
    singles: &[Single<impl AsRef<[u16]>>],
    own: &Block,
    line: &[u64],
    joined: &mut Block,
    join: impl Fn(u64, u64) -> u64 + Copy,
) {
    for single in singles {
        joined[single.place()] = join_words(own[single.place()], single.moves.as_ref(), line, join);
    }
}

#[inline(always)]
fn join_words(mut word: u64, moves: &[u16], line: &[u64], join: impl Fn(u64, u64) -> u64) -> u64 {
    for &to in moves {
        word = join(word, line[usize::from(to)]);
    }
    word
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Floor, Tiling};
    use crate::text::Named;

    /// Each node has a bit of its own, so a join is the set of the nodes that were read.
    #[test]
    fn every_node_joins_just_its_own_moves() {
        let hall = |&tiling: &Tiling| {
            let floor = Floor::tiled(tiling, 11, 6, |at| at.x != 3 || !(2..4).contains(&at.y));
            Graph::from_floor(&floor).0
        };
        let star = Graph::new(SIDE, (1..SIDE).map(|node| (0, node)));
        let line: Block = from_fn(|node| 1 << node);
        for graph in Tiling::ALL.iter().map(hall).chain([star]) {
            let mut joined = [0; SIDE];
            Joins::of(&graph, 0).apply(&line, &mut joined, |a, b| a | b);
            assert_eq!(joined, from_fn(|node| graph.moves(node).map(|to| line[to]).sum::<u64>()));
        }
    }
}
