//! The checks that every part of a save goes through.

use crate::app::store::{At, Checked, Unreadable};
use crate::grid::{Floor, Pos};

/// Far past what any real save holds, and far short of what would overflow or take long.
pub(super) const MAX_COUNT: u32 = 1_000_000;
pub(super) const MAX_THINGS: usize = 200;

const OFF_THE_FLOOR: &str = "a position is off the floor";

pub(super) fn ensure(holds: bool, fault: &'static str) -> Checked<()> {
    if holds { Ok(()) } else { Err(Unreadable::damaged(fault)) }
}

/// A tile that can be stood on.
pub(super) fn place(floor: &Floor, at: At) -> Checked<Pos> {
    let at = Pos::from_pair(at);
    ensure(floor.is_walkable(at), OFF_THE_FLOOR)?;
    Ok(at)
}

/// For what only refers to a tile, whose ground may have changed since.
pub(super) fn tile(floor: &Floor, at: At) -> Checked<Pos> {
    let at = Pos::from_pair(at);
    ensure(floor.has_place(at), OFF_THE_FLOOR)?;
    Ok(at)
}

pub(super) fn counts(numbers: &[u32]) -> Checked<()> {
    ensure(numbers.iter().all(|&number| number <= MAX_COUNT), "a count is too large")
}
