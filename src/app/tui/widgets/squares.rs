//! The tiles in view, and the light on them. Every map is drawn through this, at any zoom.

use ratatui_core::text::Span;

use super::picture::Picture;
use super::raster::Raster;
use super::square::{Square, Track};
use super::stencil::Stencil;
use super::tiles::{Appearance, arrow};
use super::{Camera, Canvas, centred};
use crate::app::tui::theme::{Hue, Light, Theme};
use crate::content::Place;
use crate::grid::{Dir, Grid, Pos};

/// Where the light comes from.
pub(in crate::app::tui) enum Lamp {
    /// It hangs still over the middle of the view, so that a move changes no light.
    Overhead,
    /// It falls off over `reach` tiles from the nearest of them.
    Torches { at: Vec<Pos>, reach: f32 },
}

pub(in crate::app::tui) struct Squares<'a> {
    camera: &'a Camera,
    pub place: Option<Place>,
    pub lamp: Lamp,
    /// With a border of one tile, since a wall is drawn by its neighbours.
    grid: Grid<Square>,
    /// The tile at the top left of that border.
    corner: Pos,
}

impl<'a> Squares<'a> {
    pub fn new(camera: &'a Camera, square: impl Fn(Pos) -> Square) -> Self {
        Self::in_view(camera, &square)
    }

    /// Not generic, so that it is compiled once for all screens.
    fn in_view(camera: &'a Camera, square: &dyn Fn(Pos) -> Square) -> Self {
        let first = camera.corner();
        let (columns, rows) = camera.span();
        let corner = Pos::new(first.x - 1, first.y - 1);
        let grid = Grid::from_fn(columns + 2, rows + 2, |at| {
            let at = Pos::new(corner.x + at.x, corner.y + at.y);
            if camera.is_on_map(at) { square(at) } else { Square::default() }
        });
        let mut squares = Self { camera, place: None, lamp: Lamp::Overhead, grid, corner };
        squares.join_rails();
        squares
    }

    fn join_rails(&mut self) {
        for at in self.camera.viewport.tiles() {
            if !self.at(at).is_on_rails() {
                continue;
            }
            let joins = |ways: [Dir; 2]| ways.iter().any(|&dir| self.at(at + dir).is_on_rails());
            let track = match (joins([Dir::W, Dir::E]), joins([Dir::N, Dir::S])) {
                (true, true) => Track::Crossing,
                (false, true) => Track::Upright,
                (_, false) => Track::Across,
            };
            self.change(at, |it| it.track = track);
        }
    }

    fn index(&self, at: Pos) -> Pos {
        Pos::new(at.x - self.corner.x, at.y - self.corner.y)
    }

    /// For a tile that is in view, or beside one.
    pub(super) fn at(&self, at: Pos) -> &Square {
        &self.grid[self.index(at)]
    }

    /// Does nothing to a tile that is out of view.
    pub fn change(&mut self, at: Pos, change: impl FnOnce(&mut Square)) {
        let index = self.index(at);
        if self.grid.contains(index) {
            change(&mut self.grid[index]);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.camera.scale.rows > 1 {
            return self.draw_large(canvas);
        }
        let theme = canvas.theme;
        let viewport = self.camera.viewport;
        for (at, point) in viewport.tiles().filter_map(|at| Some((at, viewport.to_screen(at)?))) {
            let look = Appearance::of_square(self.at(at), at, self.place, theme);
            let cells = look.cells(theme, self.light(at, [0.0; 2], theme));
            for (offset, (glyph, style)) in (0..).zip(cells) {
                canvas.put((point.0 + offset, point.1), glyph, style);
            }
        }
    }

    /// With a sign on each side where the map goes on, for a view that has no cursor to show it.
    pub fn draw_preview(&self, canvas: &mut Canvas) {
        self.draw(canvas);
        let area = self.camera.area;
        for (side, tiles) in self.camera.cut_sides().filter(|_| !area.is_empty()) {
            let sign =
                Span::styled(format!("{}{tiles}", arrow(side)), canvas.theme.block(Hue::Accent));
            let mut place = centred(area, sign.width() as u16, 1);
            match side {
                Dir::W => place.x = area.x,
                Dir::E => place.x = area.right() - place.width,
                Dir::N => place.y = area.y,
                _ => place.y = area.bottom() - 1,
            }
            canvas.fill(place, Hue::Paper);
            canvas.render(place, sign);
        }
    }

    fn draw_large(&self, canvas: &mut Canvas) {
        let camera = self.camera;
        let theme = canvas.theme;
        let mut raster = Raster::new(camera.area.width, camera.area.height);
        let corner = camera.corner();
        let rows = camera.scale.rows;
        let size = i32::from(rows);
        // A sliding figure crosses other tiles, so all the ground goes down first.
        for is_ground in [true, false] {
            for at in camera.viewport.tiles() {
                let stencil = Stencil {
                    raster: &mut raster,
                    origin: Pos::new((at.x - corner.x) * 2 * size, (at.y - corner.y) * size),
                    rows,
                    is_ascii: theme.is_ascii,
                    variant: (at.x * 7 + at.y * 11 + at.x * at.y / 3) as usize,
                    is_mirrored: false,
                    accent: None,
                };
                let mut picture = Picture::new(stencil, self.at(at), self.place, theme);
                if is_ground {
                    let beside = |dir| self.at(at + dir);
                    let light = |offset| self.light(at, offset, theme);
                    picture.lower_layers(at, beside, light);
                } else {
                    picture.upper_layers();
                }
            }
        }
        raster.show(canvas, camera.area);
    }

    /// The light at `offset` tiles from the middle of a tile.
    ///
    /// Each level is a colour to send when the light moves, so a smaller tile has fewer.
    fn light(&self, at: Pos, offset: [f32; 2], theme: Theme) -> Light {
        let rows = self.camera.scale.rows;
        let gap =
            |to: Pos, [dx, dy]: [f32; 2]| [(at.x - to.x) as f32 + dx, (at.y - to.y) as f32 + dy];
        let (dimness, levels) = match &self.lamp {
            Lamp::Overhead if rows == 1 || !theme.has_true_colour => return Light::Day,
            Lamp::Overhead => {
                let [x, y] = gap(self.camera.corner(), [0.5; 2]);
                let (columns, rows) = self.camera.span();
                let [x, y] = [x / columns as f32, y / rows as f32].map(|part| 2.0 * part - 1.0);
                (0.1 + 0.35 * (x * x + y * y), 16)
            }
            Lamp::Torches { at: torches, reach } => {
                let is_smooth = theme.has_true_colour;
                let gaps =
                    torches.iter().map(|&it| gap(it, if is_smooth { offset } else { [0.0; 2] }));
                let nearest = gaps.map(|[x, y]| x * x + y * y).fold(f32::MAX, f32::min);
                (nearest.sqrt() / reach, if is_smooth { 3 + 3 * rows } else { 3 })
            }
        };
        let levels = f32::from(levels);
        let level = (dimness * levels) as u8;
        Light::Lamp((f32::from(level) / levels * 255.0) as u8)
    }
}
