//! The shapes of tile: which tiles touch, how far apart two are, and where each is on the screen.

use super::{Dir, Pos};
use crate::text::Named;

/// The shape of a floor's tiles, and the steps between them. On every tiling a tile is a column and
/// a row, so a map is a rectangle of text.
///
/// ```
/// use quarry::grid::{Pos, Tiling};
///
/// let tile = Pos::new(2, 1);
/// let size = (52.0, 60.0);
/// assert_eq!(Tiling::Hexagon.to_screen(tile, size), (156.0, 75.0));
/// assert_eq!(Tiling::Hexagon.to_tile((170.0, 60.0), size), tile);
/// assert_eq!(Tiling::Hexagon.distance(Pos::new(0, 0), tile), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tiling {
    /// Squares with eight steps. A diagonal step needs both tiles beside it to be walkable.
    Square,
    /// Squares with eight steps, whatever is beside a diagonal one.
    SquareCuttingCorners,
    /// Squares with no diagonal steps.
    SquareFourWays,
    /// Hexagons with a point at the top. The odd rows are shifted half a tile to the right.
    Hexagon,
    /// Triangles, with a step across each side. One points up where `x + y` is even.
    Triangle,
}

/// A hexagon's row overlaps the one above by a quarter of its height.
const HEXAGON_ROW: f64 = 0.75;

impl Tiling {
    /// The steps between two tiles where there are no walls, capped at `u32::MAX`.
    pub fn distance(self, from: Pos, to: Pos) -> u32 {
        let gap = |measure: fn(i64, i64) -> i64| {
            let [from, to] = [from, to].map(|at| measure(at.x.into(), at.y.into()));
            from.abs_diff(to)
        };
        let (columns, rows) = (gap(|x, _| x), gap(|_, y| y));
        let steps = match self {
            Self::Square | Self::SquareCuttingCorners => columns.max(rows),
            Self::SquareFourWays => columns + rows,
            // Each step to another row also goes half a tile sideways.
            Self::Hexagon => rows + gap(|x, y| 2 * x + (y & 1)).saturating_sub(rows) / 2,
            // The sides lie on three families of lines, and each step crosses one line.
            Self::Triangle => rows + gap(|x, y| (x + y) >> 1) + gap(|x, y| (x - y + 1) >> 1),
        };
        steps.try_into().unwrap_or(u32::MAX)
    }

    /// The centre of `tile` on a screen whose origin is the map's top left corner.
    ///
    /// `size` is the width and height of one tile. A regular hexagon is √3/2 as wide as it is high,
    /// and a regular triangle √3/2 as high as it is wide. For a window of squares that scrolls, see
    /// [`Viewport`](super::Viewport).
    pub fn to_screen(self, tile: Pos, size: (f64, f64)) -> (f64, f64) {
        let [x, y] = tile.point();
        let (across, down) = match self {
            Self::Hexagon => (x + 0.5 + 0.5 * f64::from(tile.y & 1), HEXAGON_ROW * y + 0.5),
            Self::Triangle => ((x + 1.0) / 2.0, y + if points_up(tile) { 2.0 } else { 1.0 } / 3.0),
            _ => (x + 0.5, y + 0.5),
        };
        (across * size.0, down * size.1)
    }

    /// The tile that a point of the screen is in: the inverse of [`to_screen`](Self::to_screen).
    ///
    /// The tile may be off the map. A point too far away gives the furthest tile. One that is not
    /// finite gives a tile of no meaning, and never a panic.
    pub fn to_tile(self, point: (f64, f64), size: (f64, f64)) -> Pos {
        let across = point.0 / size.0;
        let down = point.1 / size.1;
        let (x, y) = match self {
            Self::Hexagon => {
                // It is in the nearer of the closest tiles of the rows above and below it.
                let above = ((down - 0.5) / HEXAGON_ROW).floor();
                let [upper, lower] = [above, above + 1.0].map(|y| {
                    let shifted = across - y.rem_euclid(2.0) / 2.0;
                    let (dx, dy) = (shifted - shifted.floor() - 0.5, down - HEXAGON_ROW * y - 0.5);
                    // A regular hexagon's width and height, squared, are as 3 to 4.
                    (3.0 * dx * dx + 4.0 * dy * dy, (shifted.floor(), y))
                });
                if upper.0 <= lower.0 { upper.1 } else { lower.1 }
            }
            Self::Triangle => {
                let slants = [2.0 * across + down - 1.0, 2.0 * across - down + 1.0];
                (slants.map(|slant| (slant / 2.0).floor()).iter().sum(), down.floor())
            }
            _ => (across.floor(), down.floor()),
        };
        Pos::new(x as i32, y as i32)
    }

    pub(crate) fn is_square(self) -> bool {
        !matches!(self, Self::Hexagon | Self::Triangle)
    }

    /// Bit `dir` is set for each tile that touches `at`. On every tiling, a tile's neighbours are
    /// among the eight that a square would have.
    pub(super) fn sides(self, at: Pos) -> u8 {
        use Dir::{E, N, NE, NW, S, SE, SW, W};
        let dirs: &[Dir] = match self {
            Self::Square | Self::SquareCuttingCorners => Dir::ALL,
            Self::SquareFourWays => &Dir::CARDINAL,
            Self::Hexagon if at.y & 1 == 0 => &[E, S, SW, W, NW, N],
            Self::Hexagon => &[E, SE, S, W, N, NE],
            Self::Triangle if points_up(at) => &[E, S, W],
            Self::Triangle => &[E, W, N],
        };
        dirs.iter().fold(0, |bits, &dir| bits | 1 << dir as u8)
    }

    /// A tile's centre in whole numbers, each axis on a scale of its own.
    pub(super) fn centre(self, at: Pos) -> [i64; 2] {
        let (x, y) = (i64::from(at.x), i64::from(at.y));
        match self {
            Self::Hexagon => [2 * x + (y & 1), y],
            Self::Triangle => [x, 3 * y + i64::from(points_up(at))],
            _ => [x, y],
        }
    }

    /// The square of the straight line between two centres, in a unit of the tiling's own.
    #[inline]
    pub(crate) fn distance_squared(self, from: Pos, to: Pos) -> u64 {
        // No tiled floor is this wide, and sums of such squares cannot overflow.
        const FURTHEST: u64 = 1 << 28;
        let from = self.centre(from);
        let to = self.centre(to);
        let across = from[0].abs_diff(to[0]).min(FURTHEST).pow(2);
        let down = from[1].abs_diff(to[1]).min(FURTHEST).pow(2);
        // One axis of `centre` has a unit √3 times as long as the other's.
        match self {
            Self::Hexagon => across + 3 * down,
            Self::Triangle => 3 * across + down,
            _ => across + down,
        }
    }
}

fn points_up(triangle: Pos) -> bool {
    (triangle.x ^ triangle.y) & 1 == 0
}

impl Named for Tiling {
    const ALL: &[Self] = &[
        Self::Square,
        Self::SquareCuttingCorners,
        Self::SquareFourWays,
        Self::Hexagon,
        Self::Triangle,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::SquareCuttingCorners => "square-cutting-corners",
            Self::SquareFourWays => "square-four-ways",
            Self::Hexagon => "hexagon",
            Self::Triangle => "triangle",
        }
    }
}
