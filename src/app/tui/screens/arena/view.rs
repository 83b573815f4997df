//! Drawing the arena and its panel.

use ratatui_core::layout::{Margin, Rect};
use ratatui_core::text::Line;

use super::plotter::Plotter;
use crate::app::arena::{Arena, Gunner, Record};
use crate::app::input::bindings::Action;
use crate::app::tui::screens::help::entry;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, centred, cut_right};
use crate::motion::Vec2;
use crate::text::Named;

const PANEL: u16 = 36;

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
        let mut plotter = Plotter::new(field);
        self.paint(&mut plotter);
        plotter.draw(canvas);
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
