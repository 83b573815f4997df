//! Which tiles are in view, how large, and where.

use ratatui_core::layout::{Position, Rect};

use super::centred;
use crate::app::store::zoom::Zoom;
use crate::grid::{Dir, Grid, Pos, Viewport};

/// However large the zoom that is asked for, this many tiles stay in view each way.
const FEWEST_TILES: u16 = 3;

/// The height of a tile in rows. It is twice as many columns wide, so that it looks square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app::tui) struct Scale {
    pub rows: u16,
    /// What `auto` would choose.
    fitting: u16,
}

impl Scale {
    pub fn choose(zoom: Zoom, fits: &dyn Fn(u16) -> bool) -> Self {
        let fitting = (2..=Zoom::LARGEST).rfind(|&rows| fits(rows)).unwrap_or(1);
        Self { rows: fitting, fitting }.at(zoom)
    }

    pub fn at(self, zoom: Zoom) -> Self {
        Self { rows: zoom.rows().unwrap_or(self.fitting), ..self }
    }

    /// The zoom that is `steps` larger. Back at the size that fits, it follows the window again.
    pub fn stepped(self, steps: i16) -> Zoom {
        let zoom = Zoom::of_rows(self.rows.saturating_add_signed(steps));
        if zoom.rows() == Some(self.fitting) { Zoom::Auto } else { zoom }
    }
}

/// In tiles, across and down.
pub(super) fn size_of_map<T>(map: &Grid<T>) -> (u16, u16) {
    (map.width() as u16, map.height() as u16)
}

/// It is kept between frames, so that it scrolls only when it must.
#[derive(Clone, Copy)]
pub(in crate::app::tui) struct Camera {
    pub viewport: Viewport,
    pub scale: Scale,
    /// The cells that the tiles cover.
    pub area: Rect,
    map_size: (u16, u16),
}

impl Default for Camera {
    fn default() -> Self {
        let viewport = Viewport::new((0, 0), (2, 1), (0, 0));
        let scale = Scale { rows: 1, fitting: 1 };
        Self { viewport, scale, area: Rect::ZERO, map_size: (0, 0) }
    }
}

impl Camera {
    /// Centres a map in `area`, or keeps `focus` in view if the map is larger.
    pub fn frame<T>(&mut self, area: Rect, map: &Grid<T>, focus: Option<Pos>, zoom: Zoom) {
        self.fit(area, size_of_map(map), focus, zoom);
    }

    fn fit(&mut self, area: Rect, size: (u16, u16), focus: Option<Pos>, zoom: Zoom) {
        let fits = |rows| 2 * rows * size.0 <= area.width && rows * size.1 <= area.height;
        self.frame_at(area, size, focus, Scale::choose(zoom, &fits));
    }

    /// As [`frame`](Self::frame), for a caller whose layout has already chosen the scale.
    pub(super) fn frame_at(
        &mut self,
        area: Rect,
        size: (u16, u16),
        focus: Option<Pos>,
        scale: Scale,
    ) {
        let most_rows = (area.width / 2 / size.0.clamp(1, FEWEST_TILES))
            .min(area.height / size.1.clamp(1, FEWEST_TILES));
        let rows = scale.rows.min(most_rows).max(1);
        let span = (size.0.min(area.width / (2 * rows)), size.1.min(area.height / rows));
        let area = centred(area, span.0 * 2 * rows, span.1 * rows);
        let viewport = Viewport::new((area.x.into(), area.y.into()), (2 * rows, rows), span);
        let viewport = viewport.continuing(&self.viewport);
        let scale = Scale { rows, ..scale };
        *self = Self { viewport, scale, area, map_size: size };
        self.viewport.follow(focus.unwrap_or(self.middle()), size);
    }

    /// The tile at the top left.
    pub fn corner(&self) -> Pos {
        self.viewport.tiles().next().unwrap_or_default()
    }

    /// The columns and rows of tiles in view.
    pub fn span(&self) -> (i32, i32) {
        (
            (self.area.width / 2 / self.scale.rows).into(),
            (self.area.height / self.scale.rows).into(),
        )
    }

    pub fn middle(&self) -> Pos {
        let corner = self.corner();
        let (columns, rows) = self.span();
        Pos::new(corner.x + columns / 2, corner.y + rows / 2)
    }

    /// Moves the view by half of its size.
    pub fn pan(&mut self, dir: Dir) {
        let (columns, rows) = self.span();
        let step = Pos::default() + dir;
        let middle = self.middle();
        let goal =
            Pos::new(middle.x + step.x * (columns + 1) / 2, middle.y + step.y * (rows + 1) / 2);
        self.viewport.follow(goal, self.map_size);
    }

    /// Each side on which the map goes on out of view, and for how many tiles.
    pub fn cut_sides(&self) -> impl Iterator<Item = (Dir, i32)> {
        let corner = self.corner();
        let (columns, rows) = self.span();
        let east = i32::from(self.map_size.0) - corner.x - columns;
        let south = i32::from(self.map_size.1) - corner.y - rows;
        let sides = [(Dir::W, corner.x), (Dir::E, east), (Dir::N, corner.y), (Dir::S, south)];
        sides.into_iter().filter(|side| side.1 > 0)
    }

    pub fn is_on_map(&self, at: Pos) -> bool {
        (0..self.map_size.0.into()).contains(&at.x) && (0..self.map_size.1.into()).contains(&at.y)
    }

    pub fn tile_at(&self, point: Position) -> Option<Pos> {
        self.viewport.to_tile((point.x.into(), point.y.into()))
    }

    /// The cell at the middle of a tile that is in view.
    pub fn middle_of(&self, tile: Pos) -> Option<Position> {
        let cells = self.cells_of(tile)?;
        Some(Position::new(cells.x + (cells.width - 1) / 2, cells.y + (cells.height - 1) / 2))
    }

    /// The cells of a tile that is in view.
    pub fn cells_of(&self, tile: Pos) -> Option<Rect> {
        let (x, y) = self.viewport.to_screen(tile)?;
        let rows = self.scale.rows;
        Some(Rect::new(x as u16, y as u16, 2 * rows, rows))
    }
}
