//! The `field` mind: one step downhill, on a field that all monsters share.

use std::cmp::Reverse;

use super::{DistanceField, SafetyField};
use crate::grid::Pos;

/// How much a chaser dislikes a tile. Of equally short ways it takes the one that looks straight.
pub(super) fn chase_rank(distance: &DistanceField, prey: Pos, at: Pos) -> (u32, u64) {
    (distance.height(at), distance.floor().tiling().distance_squared(at, prey))
}

pub(super) fn chase(
    distance: &DistanceField,
    from: Pos,
    prey: Pos,
    free: impl Fn(Pos) -> bool,
) -> Pos {
    let floor = distance.floor();
    let is_open = |to| to == prey || free(to);
    let here = distance.height(from);
    let leads_down = |to| distance.height(to) < here && is_open(to);
    // A sidestep is taken only where it opens a way on, so that a queue stands still.
    let gets_round =
        |to| distance.height(to) == here && is_open(to) && floor.steps(to).any(leads_down);
    let mut best = None;
    for to in floor.steps(from).filter(|&to| leads_down(to)) {
        // Most often there is one way down, which needs no ranking.
        let is_better = |old| chase_rank(distance, prey, to) < chase_rank(distance, prey, old);
        if best.is_none_or(is_better) {
            best = Some(to);
        }
    }
    let sidestep = || {
        let ways = floor.steps(from).filter(|&to| gets_round(to));
        ways.min_by_key(|&to| chase_rank(distance, prey, to))
    };
    best.or_else(sidestep).unwrap_or(from)
}

/// The two fields as an evader reads them.
#[derive(Clone, Copy)]
pub(super) struct Refuge<'a> {
    pub distance: &'a DistanceField,
    pub safety: &'a SafetyField,
}

impl Refuge<'_> {
    /// How much an evader dislikes a tile.
    pub fn rank(self, at: Pos) -> (bool, u32, Reverse<u32>) {
        let distance = self.distance.height(at);
        (distance <= 1, self.safety.height(at), Reverse(distance))
    }

    /// The evader keeps out of reach of a hunter on the move, and slips past one that is `idle`.
    pub fn flee(self, from: Pos, idle: bool, free: impl Fn(Pos) -> bool) -> Pos {
        let steps = self.distance.floor().steps(from).filter(|&to| free(to));
        let slip =
            || steps.filter(|&to| self.leads_clear(from, to)).min_by_key(|&to| self.rank(to));
        let moves = self.distance.floor().moves(from).filter(|&to| to == from || free(to));
        let keep_away = || moves.min_by_key(|&to| self.rank(to)).unwrap_or(from);
        idle.then(slip).flatten().unwrap_or_else(keep_away)
    }

    /// Whether a step is downhill and the slope goes on until it is out of the hunter's reach.
    /// Without this an evader in a dead end would jitter between its hunter and the wall.
    fn leads_clear(self, from: Pos, to: Pos) -> bool {
        let goes_on = || self.distance.floor().steps(to).any(|next| self.leads_clear(to, next));
        self.safety.height(to) < self.safety.height(from)
            && match self.distance.height(to) {
                0 => false,
                1 => goes_on(),
                _ => true,
            }
    }
}
