//! Whether one tile of a floor is in sight of another.

use super::{Dir, Floor, Layout, Pos, Ray, Tiling};
use crate::text::Named;

impl Floor {
    /// Whether no wall stands between two tiles. It is the same either way round.
    ///
    /// The tiles themselves may be walls, but nothing off the map is seen. On squares, two walls
    /// that touch at a corner block the line between them, unless it is one legal step. On a floor
    /// of links, a place sees only those that it has a step to.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos, Tiling};
    ///
    /// let floor = Floor::from_rows(Tiling::Hexagon, ["..#.."], |glyph| glyph != '#');
    /// assert!(floor.can_see(Pos::new(0, 0), Pos::new(2, 0)));
    /// assert!(!floor.can_see(Pos::new(0, 0), Pos::new(3, 0)));
    /// ```
    pub fn can_see(&self, from: Pos, to: Pos) -> bool {
        let Layout::Tiled(tiled) = self.layout() else {
            return self.is_walkable(from) && self.moves(from).any(|at| at == to);
        };
        if !tiled.walkable().contains(from) || !tiled.walkable().contains(to) {
            return false;
        }
        if from == to || self.joins(from, to) {
            return true;
        }
        if tiled.tiling().is_square() {
            return Ray::clear(from, to, |at| !self.is_walkable(at)).is_some();
        }
        let line = |leans_left| between(tiled.tiling(), from.min(to), from.max(to), leans_left);
        [false, true].into_iter().any(|lean| line(lean).all(|at| self.is_walkable(at)))
    }
}

/// The tiles between two, on the shortest way that keeps closest to the straight line. Where the
/// line runs along a side, `leans_left` picks one of the tiles beside it.
fn between(tiling: Tiling, from: Pos, to: Pos, leans_left: bool) -> impl Iterator<Item = Pos> {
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
