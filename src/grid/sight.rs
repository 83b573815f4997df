//! The line of sight on hexagons and triangles.

use super::{Dir, Pos, Tiling};
use crate::text::Named;

/// The tiles between two, on the shortest way that keeps closest to the straight line. Where the
/// line runs along a side, `leans_left` picks one of the tiles beside it.
pub(super) fn between(
    tiling: Tiling,
    from: Pos,
    to: Pos,
    leans_left: bool,
) -> impl Iterator<Item = Pos> {
    let [x0, y0] = tiling.centre(from);
    let [x1, y1] = tiling.centre(to);
    let stray = move |&at: &Pos| {
        let [x, y] = tiling.centre(at);
        let to_the_left = (x - x0) * (y1 - y0) - (y - y0) * (x1 - x0);
        (to_the_left.abs(), (to_the_left > 0) != leans_left)
    };
    let onward = move |&at: &Pos| {
        let sides = Dir::ALL.iter().filter(|&&dir| tiling.sides(at) >> dir as u8 & 1 == 1);
        let is_nearer = |&next: &Pos| tiling.distance(next, to) < tiling.distance(at, to);
        sides.map(|&dir| at + dir).filter(is_nearer).min_by_key(stray)
    };
    std::iter::successors(Some(from), onward).skip(1).take_while(move |&at| at != to)
}
