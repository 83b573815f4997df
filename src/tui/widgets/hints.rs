//! Key hints. They name the keys as they are bound.

use ratatui::text::{Line, Span};

use super::{Canvas, row};
use crate::grid::Dir;
use crate::store::bindings::{Action, Scope};
use crate::text::capitalised;
use crate::tui::theme::Hue;

/// Some keys, and what they do.
pub(in crate::tui) struct Hint(pub String, pub &'static str);

/// A key's name as it is on the keyboard.
pub(in crate::tui) fn key_label(name: &str, is_ascii: bool) -> String {
    let part = |part: &str| match part {
        "up" if !is_ascii => "↑".into(),
        "down" if !is_ascii => "↓".into(),
        "left" if !is_ascii => "←".into(),
        "right" if !is_ascii => "→".into(),
        "pageup" => "PgUp".into(),
        "pagedown" => "PgDn".into(),
        "backspace" => "Bksp".into(),
        _ if part.chars().count() == 1 => part.into(),
        _ => capitalised(part),
    };
    name.split_inclusive('-').map(part).collect()
}

impl Canvas<'_> {
    /// The first key of an action.
    pub fn key(&self, action: Action) -> String {
        let key = self.keys.keys(action).next();
        key.map_or("none".into(), |key| key_label(key, self.theme.is_ascii))
    }

    /// The first keys of several actions.
    pub fn keys_of(&self, actions: impl IntoIterator<Item = Action>) -> String {
        let keys: Vec<_> = actions.into_iter().map(|action| self.key(action)).collect();
        if keys == ["Left", "Up", "Down", "Right"] {
            return "Arrows".into();
        }
        keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { "/" })
    }

    pub fn hint(&self, action: Action, deed: &'static str) -> Hint {
        Hint(self.key(action), deed)
    }

    pub fn arrows(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Dir::W, Dir::N, Dir::S, Dir::E].map(Action::stepping)), deed)
    }

    pub fn up_down(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Action::North, Action::South]), deed)
    }

    pub fn left_right(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Action::West, Action::East]), deed)
    }

    pub fn arrows_step(&self) -> bool {
        ["up", "right"]
            .iter()
            .all(|key| self.keys.action(Scope::Game, key).and_then(Action::step).is_some())
    }

    /// As many hints as fit. The last two, which lead to help and out, are the last to go.
    pub fn hint_line(&self, hints: impl IntoIterator<Item = Hint>, width: u16) -> Line<'static> {
        let spans = |Hint(keys, deed)| {
            [self.theme.strong(keys, Hue::Accent), self.theme.span(format!(" {deed}  "), Hue::Dim)]
        };
        let mut hints: Vec<_> = hints.into_iter().map(spans).collect();
        let is_too_long = |hints: &[[Span; 2]]| {
            hints.iter().flatten().map(Span::width).sum::<usize>() > usize::from(width) + 2
        };
        while is_too_long(&hints) {
            hints.remove(hints.len().saturating_sub(3));
        }
        hints.into_iter().flatten().collect()
    }

    /// Fills the last row of the screen.
    pub fn hints(&mut self, hints: impl IntoIterator<Item = Hint>) {
        let bar = row(self.area(), self.body().height);
        self.fill(bar, Hue::Card);
        let bar = bar.inner(ratatui::layout::Margin::new(1, 0));
        self.render(bar, self.hint_line(hints, bar.width));
    }
}
