//! Tiles and the eight directions between them.

use std::fmt;
use std::ops::Add;

use crate::text::Named;

/// A tile, counted from 0 at the top left.
///
/// ```
/// let corner = quarry::grid::Pos::new(0, 0);
/// assert_eq!((corner.x, corner.y), (0, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The column, growing to the east.
    pub x: i32,
    /// The row, growing to the south.
    pub y: i32,
}

impl Pos {
    /// The tile in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The steps between two tiles on open ground.
    pub(crate) fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the distance as the crow flies.
    pub(crate) fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    pub(crate) fn ahead(self, dir: Dir, steps: i32) -> Self {
        let (dx, dy) = dir.offset();
        Self::new(self.x + dx * steps, self.y + dy * steps)
    }

    /// The tile that a step leads to, and the two whose corners it passes. For a straight step
    /// those are its own two ends.
    pub(crate) fn passed(self, dir: Dir) -> [Self; 3] {
        let to = self + dir;
        [to, Self::new(to.x, self.y), Self::new(self.x, to.y)]
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Dir::ALL.iter().map(move |&dir| self + dir)
    }

    /// The square of tiles within `steps`, in reading order.
    pub(crate) fn within(self, steps: i32) -> impl Iterator<Item = Self> {
        let span = move |middle| middle - steps..middle + steps + 1;
        span(self.y).flat_map(move |y| span(self.x).map(move |x| Self::new(x, y)))
    }

    pub(crate) fn point(self) -> [f64; 2] {
        [self.x.into(), self.y.into()]
    }

    /// The `[x, y]` of files and the bot protocol.
    pub(crate) fn pair(self) -> [i32; 2] {
        [self.x, self.y]
    }

    pub(crate) fn from_pair([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

/// A direction, clockwise from east as headings are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "game", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "game", serde(rename_all = "lowercase"))]
pub(crate) enum Dir {
    E,
    SE,
    S,
    SW,
    W,
    NW,
    N,
    NE,
}

impl Dir {
    pub const CARDINAL: [Self; 4] = [Self::E, Self::S, Self::W, Self::N];

    pub const fn offset(self) -> (i32, i32) {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self as usize]
    }

    /// The direction with the signs of `dx` and `dy`.
    pub fn of(dx: i32, dy: i32) -> Option<Self> {
        Self::ALL.iter().copied().find(|dir| dir.offset() == (dx.signum(), dy.signum()))
    }

    pub fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::of(to.x - from.x, to.y - from.y)
    }

    pub fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    pub fn degrees(self) -> f64 {
        f64::from(self as u8) * 45.0
    }

    pub fn nearest(degrees: f64) -> Self {
        Self::E.cycled((degrees / 45.0).round() as isize)
    }
}

impl Named for Dir {
    const ALL: &[Self] =
        &[Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW, Self::N, Self::NE];

    fn name(self) -> &'static str {
        ["e", "se", "s", "sw", "w", "nw", "n", "ne"][self as usize]
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    fn add(self, dir: Dir) -> Self {
        self.ahead(dir, 1)
    }
}
