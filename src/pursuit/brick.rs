//! The brick rule: close the gap on each axis by one tile, blind to detours.

use crate::grid::{Floor, Layout, Pos};

impl Floor {
    /// Where the brick rule moves a chaser at `from`: straight at `prey` by a legal step, or nowhere.
    ///
    /// On squares that is [`brick_chase`]. On other ground it is the step that ends nearest to the
    /// prey as the crow flies, if any ends nearer than the chaser is.
    ///
    /// ```
    /// use quarry::grid::{Floor, Pos, Tiling};
    ///
    /// let floor = Floor::from_rows(Tiling::Square, [".#", ".."], |glyph| glyph != '#');
    /// let (top, bottom) = (Pos::new(0, 0), Pos::new(0, 1));
    /// assert_eq!(floor.brick_chase(top, Pos::new(1, 1)), bottom, "it cuts no corner");
    /// assert_eq!(floor.brick_evade(bottom, Pos::new(1, 1)), bottom, "a wall stops it");
    /// ```
    pub fn brick_chase(&self, from: Pos, prey: Pos) -> Pos {
        step_on(self, from, prey, TOWARD, |_| true)
    }

    /// Where the brick rule moves an evader at `from`: as [`Floor::brick_chase`], but away.
    pub fn brick_evade(&self, from: Pos, hunter: Pos) -> Pos {
        step_on(self, from, hunter, AWAY, |to| to != hunter)
    }
}

pub(super) const TOWARD: i32 = 1;
pub(super) const AWAY: i32 = -1;

/// The rule on any floor, among the legal steps that `is_free` allows.
pub(super) fn step_on(
    floor: &Floor,
    from: Pos,
    other: Pos,
    sign: i32,
    is_free: impl Fn(Pos) -> bool,
) -> Pos {
    if matches!(floor.layout(), Layout::Tiled(tiled) if tiled.tiling().is_square()) {
        return step(from, other, sign, |to| floor.joins(from, to) && is_free(to));
    }
    let gap = |&to: &Pos| i64::from(sign) * floor.tiling().distance_squared(to, other) as i64;
    floor.moves(from).filter(|&to| to == from || is_free(to)).min_by_key(gap).unwrap_or(from)
}

/// Where the brick rule moves a chaser at `from`: a step by the signs of the gap to `prey`.
///
/// If `can_step_to` refuses that tile, it tries the axis with the larger gap, then the other, and
/// otherwise stays where it is. It knows nothing of corners, so if you have a [`Floor`], call
/// [`Floor::brick_chase`].
///
/// ```
/// use quarry::{grid::Pos, pursuit::brick_chase};
///
/// let (golem, prey) = (Pos::new(0, 0), Pos::new(2, 5));
/// assert_eq!(brick_chase(golem, prey, |_| true), Pos::new(1, 1));
/// assert_eq!(brick_chase(golem, prey, |to| to != Pos::new(1, 1)), Pos::new(0, 1));
/// ```
pub fn brick_chase(from: Pos, prey: Pos, can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    step(from, prey, TOWARD, can_step_to)
}

/// Where the brick rule moves an evader at `from`: as [`brick_chase`], with the signs reversed.
///
/// ```
/// use quarry::{grid::Pos, pursuit::brick_evade};
///
/// assert_eq!(brick_evade(Pos::new(4, 4), Pos::new(1, 4), |_| true), Pos::new(5, 4));
/// ```
pub fn brick_evade(from: Pos, hunter: Pos, can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    step(from, hunter, AWAY, can_step_to)
}

fn step(from: Pos, other: Pos, sign: i32, mut can_step_to: impl FnMut(Pos) -> bool) -> Pos {
    tries(from, other, sign).into_iter().find(|&to| to != from && can_step_to(to)).unwrap_or(from)
}

/// The tiles that the rule tries, in order. `sign` is [`TOWARD`] or [`AWAY`].
pub(super) fn tries(from: Pos, other: Pos, sign: i32) -> [Pos; 3] {
    let x = from.x.saturating_add(sign * other.x.cmp(&from.x) as i32);
    let y = from.y.saturating_add(sign * other.y.cmp(&from.y) as i32);
    let mut tries = [Pos::new(x, y), Pos::new(x, from.y), Pos::new(from.x, y)];
    if from.y.abs_diff(other.y) > from.x.abs_diff(other.x) {
        tries.swap(1, 2);
    }
    tries
}
