//! The brick rule on squares: close the gap on each axis by one tile, blind to detours.

use super::Pos;

pub(crate) const TOWARD: i32 = 1;
pub(crate) const AWAY: i32 = -1;

pub(super) fn step(
    from: Pos,
    other: Pos,
    sign: i32,
    mut can_step_to: impl FnMut(Pos) -> bool,
) -> Pos {
    tries(from, other, sign).into_iter().find(|&to| to != from && can_step_to(to)).unwrap_or(from)
}

/// The tiles that the rule tries, in order. `sign` is [`TOWARD`] or [`AWAY`].
pub(crate) fn tries(from: Pos, other: Pos, sign: i32) -> [Pos; 3] {
    let x = from.x.saturating_add(sign * other.x.cmp(&from.x) as i32);
    let y = from.y.saturating_add(sign * other.y.cmp(&from.y) as i32);
    let mut tries = [Pos::new(x, y), Pos::new(x, from.y), Pos::new(from.x, y)];
    if from.y.abs_diff(other.y) > from.x.abs_diff(other.x) {
        tries.swap(1, 2);
    }
    tries
}
