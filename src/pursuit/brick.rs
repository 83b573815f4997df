//! The brick rule: close the gap on each axis by one tile, blind to detours.

use crate::grid::Pos;

/// Where the brick rule moves a chaser at `from`: a step by the signs of the gap to `prey`.
///
/// If `can_step_to` refuses that tile, it tries the axis with the larger gap, then the other, and
/// otherwise stays where it is.
///
/// ```
/// use quarry::{grid::Pos, pursuit::brick_chase};
///
/// let (golem, prey) = (Pos::new(0, 0), Pos::new(2, 5));
/// assert_eq!(brick_chase(golem, prey, |_| true), Pos::new(1, 1));
/// assert_eq!(brick_chase(golem, prey, |to| to != Pos::new(1, 1)), Pos::new(0, 1));
/// ```
pub fn brick_chase(from: Pos, prey: Pos, can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    step(from, prey, 1, can_step_to)
}

/// Where the brick rule moves an evader at `from`: as [`brick_chase`], with the signs reversed.
///
/// ```
/// use quarry::{grid::Pos, pursuit::brick_evade};
///
/// assert_eq!(brick_evade(Pos::new(4, 4), Pos::new(1, 4), |_| true), Pos::new(5, 4));
/// ```
pub fn brick_evade(from: Pos, hunter: Pos, can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    step(from, hunter, -1, can_step_to)
}

fn step(from: Pos, other: Pos, sign: i32, mut can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    tries(from, other, sign).into_iter().find(|&to| to != from && can_step_to(to)).unwrap_or(from)
}

/// The tiles that the rule tries, in order. `sign` is 1 to close the gap, and -1 to widen it.
pub(super) fn tries(from: Pos, other: Pos, sign: i32) -> [Pos; 3] {
    let x = from.x.saturating_add(sign * other.x.cmp(&from.x) as i32);
    let y = from.y.saturating_add(sign * other.y.cmp(&from.y) as i32);
    let mut tries = [Pos::new(x, y), Pos::new(x, from.y), Pos::new(from.x, y)];
    if from.y.abs_diff(other.y) > from.x.abs_diff(other.x) {
        tries.swap(1, 2);
    }
    tries
}
