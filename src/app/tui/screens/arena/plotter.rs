//! Shapes in braille, which has two columns and four rows of dots to a cell.

use ratatui_core::layout::Rect;
use ratatui_core::symbols::braille::BRAILLE;

use crate::app::arena::FIELD;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::grid::{Grid, Pos, Ray};
use crate::motion::{Vec2, Vector};

const DOTS_ACROSS: i32 = 2;
const DOTS_DOWN: i32 = 4;
/// From the middle of a ship to its nose.
const NOSE: f64 = 20.0;

#[derive(Clone, Copy)]
struct Dots {
    /// A bit for each, in reading order.
    raised: u8,
    /// A cell has only one, so it takes that of the latest shape.
    hue: Hue,
}

/// It is given places in the arena's units, and fits the whole arena to its area.
pub(super) struct Plotter {
    area: Rect,
    cells: Grid<Option<Dots>>,
}

impl Plotter {
    pub fn new(area: Rect) -> Self {
        Self { area, cells: Grid::filled(area.width.into(), area.height.into(), None) }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, hue: Hue) {
        let within = |end: Vec2| Vector(end.0.map(|part| part.clamp(0.0, FIELD)));
        let from = self.dot_at(within(from));
        let toward = self.dot_at(within(to));
        let ray = Ray { from, toward, leans_high: false };
        for steps in 0..=from.steps_to(toward) {
            self.raise(ray.tile(steps), hue);
        }
    }

    pub fn ring(&mut self, centre: Vec2, radius: f64, hue: Hue) {
        for degrees in 0..360 {
            let at = centre + Vec2::at_angle(f64::from(degrees).to_radians()) * radius;
            self.raise(self.dot_at(at), hue);
        }
    }

    /// Four spokes that stop short of the middle, so that what is there still shows.
    pub fn cross(&mut self, at: Vec2, degrees: f64, [inner, outer]: [f64; 2], hue: Hue) {
        for quarter in 0..4 {
            let spoke = Vec2::at_angle((degrees + 90.0 * f64::from(quarter)).to_radians());
            self.line(at + spoke * inner, at + spoke * outer, hue);
        }
    }

    pub fn dart(&mut self, at: Vec2, degrees: f64, hue: Hue) {
        let corner = |turn: f64, reach| at + Vec2::at_angle((degrees + turn).to_radians()) * reach;
        let outline = [
            corner(0.0, NOSE),
            corner(140.0, NOSE * 0.8),
            corner(180.0, NOSE * 0.2),
            corner(-140.0, NOSE * 0.8),
        ];
        for side in 0..4 {
            self.line(outline[side], outline[(side + 1) % 4], hue);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.fill(self.area, Hue::Paper);
        for (place, dots) in self.area.positions().zip(self.cells.cells()) {
            if let &Some(Dots { raised, hue }) = dots {
                let style = theme.paper(Hue::Paper).fg(theme.colour(hue));
                canvas.put((place.x.into(), place.y.into()), BRAILLE[usize::from(raised)], style);
            }
        }
    }

    fn dot_at(&self, Vector([x, y]): Vec2) -> Pos {
        let scaled = |part: f64, dots: i32| (part / FIELD * f64::from(dots - 1)).round() as i32;
        Pos::new(
            scaled(x, self.cells.width() * DOTS_ACROSS),
            scaled(y, self.cells.height() * DOTS_DOWN),
        )
    }

    fn raise(&mut self, dot: Pos, hue: Hue) {
        let cell = Pos::new(dot.x.div_euclid(DOTS_ACROSS), dot.y.div_euclid(DOTS_DOWN));
        if let Some(&before) = self.cells.get(cell) {
            let bit = 1 << (dot.y % DOTS_DOWN * DOTS_ACROSS + dot.x % DOTS_ACROSS);
            self.cells[cell] = Some(Dots { raised: before.map_or(0, |it| it.raised) | bit, hue });
        }
    }
}
