//! From logical tiles to the screen, and back.

use super::Pos;

/// A window of tiles on a screen: `screen = origin + (tile − camera) × tile size`.
///
/// Screen units are whatever you draw in, pixels or terminal cells. These are the figures of the
/// brick-chase article:
///
/// ```
/// use quarry::grid::{Pos, Viewport};
///
/// let view = Viewport::new((350, 10), (60, 60), (10, 10));
/// assert_eq!(view.to_screen(Pos::new(0, 0)), Some((350, 10)));
/// assert_eq!(view.to_screen(Pos::new(2, 3)), Some((470, 190)));
/// assert_eq!(view.to_tile((529, 249)), Some(Pos::new(2, 3)));
/// assert_eq!(view.to_tile((349, 10)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    origin: (i32, i32),
    tile_size: (i32, i32),
    span: (i32, i32),
    camera: Pos,
}

impl Viewport {
    /// A window of `span` columns and rows of tiles, with its top left corner at `origin`.
    /// A tile size of 0 counts as 1.
    pub fn new(origin: (i32, i32), tile_size: (u16, u16), span: (u16, u16)) -> Self {
        Self {
            origin,
            tile_size: (tile_size.0.max(1).into(), tile_size.1.max(1).into()),
            span: (span.0.into(), span.1.into()),
            camera: Pos::default(),
        }
    }

    /// The same window, with the camera where `earlier` had it: for when the screen is resized.
    #[must_use]
    pub(crate) fn continuing(self, earlier: &Self) -> Self {
        Self { camera: earlier.camera, ..self }
    }

    /// The top left corner of `tile` on the screen, if the tile is in view.
    pub fn to_screen(&self, tile: Pos) -> Option<(i32, i32)> {
        let place = |tile: i32, camera, span, size: i32, origin: i32| {
            let column = tile.checked_sub(camera).filter(|column| (0..span).contains(column))?;
            origin.checked_add(column.checked_mul(size)?)
        };
        Some((
            place(tile.x, self.camera.x, self.span.0, self.tile_size.0, self.origin.0)?,
            place(tile.y, self.camera.y, self.span.1, self.tile_size.1, self.origin.1)?,
        ))
    }

    /// The tile under a point of the screen, if the point is in the window.
    pub fn to_tile(&self, point: (i32, i32)) -> Option<Pos> {
        let place = |point: i32, origin, size, span, camera: i32| {
            let column = point.checked_sub(origin)?.div_euclid(size);
            (0..span).contains(&column).then(|| camera + column)
        };
        Some(Pos::new(
            place(point.0, self.origin.0, self.tile_size.0, self.span.0, self.camera.x)?,
            place(point.1, self.origin.1, self.tile_size.1, self.span.1, self.camera.y)?,
        ))
    }

    /// Keeps `focus` in view on a map of the given width and height.
    ///
    /// The camera stays still until the focus is within a quarter of the window of an edge, and
    /// then jumps to centre it: a map that slid at every step would be hard to read. A map that
    /// fits never scrolls.
    ///
    /// ```
    /// use quarry::grid::{Pos, Viewport};
    ///
    /// let mut view = Viewport::new((0, 0), (1, 1), (20, 20));
    /// view.follow(Pos::new(14, 0), (100, 20));
    /// assert_eq!(view.to_screen(Pos::new(14, 0)), Some((14, 0)));
    /// view.follow(Pos::new(15, 0), (100, 20));
    /// assert_eq!(view.to_screen(Pos::new(15, 0)), Some((10, 0)));
    /// ```
    pub fn follow(&mut self, focus: Pos, map_size: (u16, u16)) {
        let track = |camera: i32, focus: i32, span: i32, size: u16| {
            let comfortable = camera + span / 4..camera + span - span / 4;
            let centred = focus.saturating_sub(span / 2);
            let camera = if comfortable.contains(&focus) { camera } else { centred };
            camera.clamp(0, (i32::from(size) - span).max(0))
        };
        self.camera = Pos::new(
            track(self.camera.x, focus.x, self.span.0, map_size.0),
            track(self.camera.y, focus.y, self.span.1, map_size.1),
        );
    }

    /// The tiles in view, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + use<> {
        let Pos { x, y } = self.camera;
        let (columns, rows) = self.span;
        (y..y + rows).flat_map(move |y| (x..x + columns).map(move |x| Pos::new(x, y)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(200))]

        #[test]
        fn every_point_of_a_tile_leads_back_to_it(
            origin in (-500..500, -500..500), size in (1..70u16, 1..70u16),
            span in (1..30u16, 1..30u16), focus in (0..99, 0..99), inside in (0..70, 0..70),
        ) {
            let mut view = Viewport::new(origin, size, span);
            let focus = Pos::new(focus.0, focus.1);
            view.follow(focus, (99, 99));
            prop_assert!(view.to_screen(focus).is_some());
            for tile in view.tiles() {
                let (x, y) = view.to_screen(tile).unwrap();
                let point = (x + inside.0 % i32::from(size.0), y + inside.1 % i32::from(size.1));
                prop_assert_eq!(view.to_tile(point), Some(tile));
            }
        }
    }
}
