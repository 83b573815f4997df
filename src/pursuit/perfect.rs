//! The `perfect` mind: the move that the exact table values most.
//!
//! Ties, infinite ones included, go to the move that the `field` mind likes best. So a chaser that
//! cannot force a capture still presses on, and a safe evader still keeps its distance.

use std::cmp::Reverse;

use super::downhill::{Refuge, chase_rank};
use super::{DistanceField, Table};
use crate::grid::Pos;

/// `next` is the phase that follows this move, here and below.
pub(super) fn chase(
    table: Table,
    next: usize,
    distance: &DistanceField,
    prey: Pos,
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    moves.min_by_key(|&to| (table.value(next, &[to], prey), chase_rank(distance, prey, to)))
}

pub(super) fn chase_together(
    table: Table,
    next: usize,
    distance: &DistanceField,
    prey: Pos,
    moves: impl Iterator<Item = [Pos; 2]>,
) -> Option<[Pos; 2]> {
    moves.min_by_key(|pair| {
        let [a, b] = pair.map(|to| chase_rank(distance, prey, to));
        (table.value(next, pair, prey), u64::from(a.0) + u64::from(b.0), a.1 + b.1)
    })
}

pub(super) fn flee(
    table: Table,
    next: usize,
    refuge: Refuge,
    hunters: &[Pos],
    moves: impl Iterator<Item = Pos>,
) -> Option<Pos> {
    moves.min_by_key(|&to| (Reverse(table.value(next, hunters, to)), refuge.rank(to)))
}

/// The two of `members` that would catch the prey soonest.
pub(super) fn best_pair(
    members: &[usize],
    mut turns: impl FnMut([usize; 2]) -> u32,
) -> Option<[usize; 2]> {
    if let &[a, b] = members {
        return Some([a, b]);
    }
    let pairs = (0..members.len()).flat_map(|b| (0..b).map(move |a| [members[a], members[b]]));
    pairs.min_by_key(|&pair| turns(pair))
}
