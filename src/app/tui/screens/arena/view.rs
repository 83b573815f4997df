//! Drawing the arena in braille, which has eight dots to a cell.

use ratatui::layout::{Margin, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::canvas::{self as plot, Circle};

use crate::app::arena::{Arena, FIELD, Gunner, Record};
use crate::app::input::bindings::Action;
use crate::app::tui::screens::help::entry;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, Hint, centred, cut_right};
use crate::motion::{Vec2, Vector};
use crate::text::Named;

const PANEL: u16 = 36;
/// From the middle of a ship to its nose.
const NOSE: f64 = 20.0;

/// Draws in the arena's units, whose y grows downward where the plot's grows upward.
struct Plotter<'a, 'b> {
    plot: &'a mut plot::Context<'b>,
    theme: Theme,
}

impl Plotter<'_, '_> {
    fn line(&mut self, from: Vec2, to: Vec2, hue: Hue) {
        let [[x1, y1], [x2, y2]] = [from, to].map(|end| end.0.map(|part| part.clamp(0.0, FIELD)));
        self.plot.draw(&plot::Line::new(x1, FIELD - y1, x2, FIELD - y2, self.theme.colour(hue)));
    }

    fn ring(&mut self, Vector([x, y]): Vec2, radius: f64, hue: Hue) {
        self.plot.draw(&Circle { x, y: FIELD - y, radius, color: self.theme.colour(hue) });
    }

    /// Four spokes that stop short of the middle, so that what is there still shows.
    fn cross(&mut self, at: Vec2, degrees: f64, [inner, outer]: [f64; 2], hue: Hue) {
        for quarter in 0..4 {
            let spoke = Vec2::at_angle((degrees + 90.0 * f64::from(quarter)).to_radians());
            self.line(at + spoke * inner, at + spoke * outer, hue);
        }
    }

    fn dart(&mut self, at: Vec2, degrees: f64, hue: Hue) {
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
}

/// All that a frame shows.
pub(super) struct View<'a> {
    pub arena: &'a Arena,
    pub is_paused: bool,
    /// A crosshair that has not yet been put down.
    pub sight: Option<Vec2>,
}

impl View<'_> {
    /// Returns the cells of the field.
    pub fn draw(&self, canvas: &mut Canvas) -> Rect {
        let body = canvas.body();
        let theme = canvas.theme;
        let panel_width = if body.width >= 2 * PANEL { PANEL } else { 0 };
        let rows = (body.height - 2).min((body.width - panel_width - 2) / 2);
        let whole = centred(body, 2 * rows + 2 + panel_width, rows + 2);
        let [frame, panel] = cut_right(whole, panel_width);
        let (title, hue) = match (self.is_paused, self.arena.has_begun) {
            (true, _) => ("Paused".into(), Hue::Warning),
            (_, false) => ("It waits for your first move".into(), Hue::Warning),
            _ => (
                format!("Score {}, hits taken {}", self.arena.score, self.arena.hits_taken()),
                Hue::Accent,
            ),
        };
        canvas.card(frame, &title, hue);
        let field = frame.inner(Margin::new(1, 1));
        let field_plot = plot::Canvas::default()
            .marker(Marker::Braille)
            .x_bounds([0.0, FIELD])
            .y_bounds([0.0, FIELD]);
        let field_plot = field_plot.background_color(theme.colour(Hue::Paper));
        canvas.render(field, field_plot.paint(|plot| self.paint(&mut Plotter { plot, theme })));
        self.draw_panel(canvas, panel);
        let hint = |action, deed| canvas.hint(action, deed);
        canvas.hints([
            canvas.arrows("thrust"),
            hint(Action::Fire, "fire"),
            hint(Action::Flip, "flip"),
            hint(Action::Gunner, "gunner"),
            hint(Action::Freeze, "pause"),
            hint(Action::Retry, "restart"),
            hint(Action::Cancel, "back"),
            hint(Action::Quit, "quit"),
        ]);
        field
    }

    fn paint(&self, plotter: &mut Plotter) {
        let arena = self.arena;
        if let Some(at) = self.sight.or(arena.crosshair) {
            plotter.cross(
                at,
                0.0,
                [12.0, 26.0],
                if self.sight.is_some() { Hue::Warning } else { Hue::Dim },
            );
        }
        if let Some(bullet) = &arena.bullet {
            if let Some((_, impact)) = bullet.forecast {
                plotter.cross(impact, 45.0, [0.0, 12.0], Hue::Item);
            }
            plotter.ring(bullet.at, 3.0, Hue::Loot);
        }
        for laser in &arena.lasers {
            plotter.line(laser.at, laser.at - laser.velocity * 3.0, Hue::Good);
        }
        plotter.ring(arena.enemy.at, 12.0, Hue::of_stance(arena.stance));
        plotter.dart(arena.player.at, arena.spinner.heading(), Hue::Player);
    }

    fn draw_panel(&self, canvas: &mut Canvas, area: Rect) {
        let arena = self.arena;
        let theme = canvas.theme;
        let inside = canvas.card(area, "Arena", Hue::Accent);
        let stance = theme.strong(arena.stance.name().to_uppercase(), Hue::of_stance(arena.stance));
        let mut lines = vec![
            Line::from(vec![theme.span("You are the dart.", Hue::Text)]),
            Line::from(vec![theme.span("The ring is set to ", Hue::Text), stance]),
            Line::default(),
            theme.span("  Its gunner  fired  hit  rate", Hue::Dim).into(),
        ];
        lines.extend(Gunner::ALL.iter().map(|&gunner| {
            let Record { fired, hit } = arena.records[gunner as usize];
            let rate = (100 * hit).checked_div(fired).map_or("-".into(), |rate| format!("{rate}%"));
            let (pointer, hue) =
                if gunner == arena.gunner { ('▸', Hue::Accent) } else { (' ', Hue::Dim) };
            theme.span(format!("{pointer} {gunner:<10} {fired:>6} {hit:>4} {rate:>5}"), hue).into()
        }));
        let method = match arena.gunner {
            Gunner::Axis => "It fires only if the meeting times on both axes agree.",
            Gunner::Lead => "It solves for where you will be, and fires there.",
        };
        lines.push(Line::default());
        lines.extend(canvas.wrapped(method, inside.width, Hue::Text));
        lines.extend([
            Line::from(vec![
                theme.span("× ", Hue::Item),
                theme.span("is the predicted impact.", Hue::Text),
            ]),
            Line::default(),
        ]);
        let aim =
            canvas.keys_of([Action::AimNorth, Action::AimWest, Action::AimSouth, Action::AimEast]);
        let hint = |action, deed| canvas.hint(action, deed);
        let keys = [
            Hint("Click".into(), "thrust toward"),
            hint(Action::Wait, "coast"),
            Hint("R-click".into(), "turn there, and fire"),
            Hint(aim, "move the crosshair"),
            hint(Action::Confirm, "turn to it, and fire"),
            hint(Action::Fire, "the same, led for you"),
        ];
        lines.extend(keys.iter().map(|Hint(keys, deed)| entry(canvas, keys, deed, inside.width)));
        canvas.lines(inside, lines);
    }
}
