//! Key hints. They name the keys as they are bound.

use crokey::key;
use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};

use super::{Canvas, row};
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::{self, Key};
use crate::app::tui::theme::Hue;
use crate::grid::Dir;

/// Stands for the key of an action that has none.
const NO_KEY: &str = "none";

/// Some keys, and what they do.
pub(in crate::app::tui) struct Hint(pub String, pub &'static str);

/// A key's name as it is on the keyboard.
pub(in crate::app::tui) fn key_label(key: Key, is_ascii: bool) -> String {
    let (modifiers, base) = keys::parts(key);
    let base = match key.codes.first() {
        KeyCode::Up if !is_ascii => "↑",
        KeyCode::Down if !is_ascii => "↓",
        KeyCode::Left if !is_ascii => "←",
        KeyCode::Right if !is_ascii => "→",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Backspace => "Bksp",
        _ => &base,
    };
    modifiers + base
}

impl Canvas<'_> {
    /// The first key of an action.
    pub fn key(&self, action: Action) -> String {
        let key = self.keys.keys(action).next();
        key.map_or(NO_KEY.into(), |key| key_label(key, self.theme.is_ascii))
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
        Hint(self.keys_of([Dir::W, Dir::N, Dir::S, Dir::E].map(Action::Step)), deed)
    }

    pub fn up_down(&self, deed: &'static str) -> Hint {
        // A menu that has lost its own keys still follows the steps.
        let bound = |(own, dir)| self.keys.keys(own).next().map_or(Action::Step(dir), |_| own);
        Hint(self.keys_of([(Action::MenuUp, Dir::N), (Action::MenuDown, Dir::S)].map(bound)), deed)
    }

    pub fn left_right(&self, deed: &'static str) -> Hint {
        Hint(self.keys_of([Action::Step(Dir::W), Action::Step(Dir::E)]), deed)
    }

    pub fn arrows_step(&self) -> bool {
        [key!(up), key!(right)]
            .into_iter()
            .all(|key| self.keys.action(Scope::Game, key).and_then(Action::step).is_some())
    }

    /// As many hints as fit. The last two, which lead to help and out, are the last to go.
    pub fn hint_line(&self, hints: impl IntoIterator<Item = Hint>, width: u16) -> Line<'static> {
        let spans = |Hint(keys, deed)| {
            [self.theme.strong(keys, Hue::Accent), self.theme.span(format!(" {deed}  "), Hue::Dim)]
        };
        let mut hints: Vec<_> = hints.into_iter().filter(|it| it.0 != NO_KEY).map(spans).collect();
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
        let hints = Vec::from_iter(hints);
        for Hint(_, deed) in &hints {
            self.ask(deed);
        }
        let bar = row(self.area(), self.body().height);
        self.fill(bar, Hue::Card);
        let bar = bar.inner(ratatui::layout::Margin::new(1, 0));
        self.render(bar, self.hint_line(hints, bar.width));
    }
}
