//! What a screen is told of the keyboard and the mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::app::input::keys::{self, Key};
use crate::grid::Dir;
use crate::text::is_command;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(Key),
    /// Two arrows together.
    Chord(Dir),
    Mouse(Gesture, Position),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Hover,
    Click,
    RightClick,
    Drag,
    Release,
    ScrollUp,
    ScrollDown,
}

impl Input {
    /// A paste is no input, or each of its characters would be a move. Nor is a key's release.
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Key(key) if !key.is_release() => key_of(key).map(Self::Key),
            Event::Mouse(mouse) => {
                Some(Self::Mouse(gesture(mouse.kind)?, Position::new(mouse.column, mouse.row)))
            }
            _ => None,
        }
    }

    pub fn key(&self) -> Option<Key> {
        if let Self::Key(key) = self { Some(*key) } else { None }
    }

    /// Whether the player pressed something, and did not merely move the mouse.
    pub fn is_press(&self) -> bool {
        !matches!(self, Self::Mouse(Gesture::Hover | Gesture::Drag | Gesture::Release, _))
    }
}

fn gesture(kind: MouseEventKind) -> Option<Gesture> {
    Some(match kind {
        MouseEventKind::Moved => Gesture::Hover,
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
        MouseEventKind::ScrollUp => Gesture::ScrollUp,
        MouseEventKind::ScrollDown => Gesture::ScrollDown,
        _ => return None,
    })
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    // The key tester would print such a character.
    let is_unsafe = matches!(event.code, KeyCode::Char(c) if is_command(c));
    (!is_unsafe).then(|| keys::pressed(event.code, event.modifiers))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode::*;
    use crossterm::event::KeyModifiers as Held;

    use super::*;

    /// Each name must fire on what a terminal reports, and so must the key tester's name for it.
    #[track_caller]
    fn fires(names: &[&str], code: KeyCode, held: Held) {
        let key = key_of(&KeyEvent::new(code, held)).unwrap();
        for name in names.iter().copied().chain([&*keys::name(key)]) {
            assert_eq!(keys::parse(name), Ok(key), "{name}");
        }
    }

    #[test]
    fn every_spelling_of_format_1_names_the_key_that_it_did() {
        let names = "up down left right home end pageup pagedown insert delete";
        let codes = [Up, Down, Left, Right, Home, End, PageUp, PageDown, Insert, Delete];
        let named = names.split(' ').map(String::from).zip(codes);
        for (name, code) in named.chain((1..=24).map(|it| (format!("f{it}"), F(it)))) {
            fires(&[&name, &name.to_uppercase()], code, Held::NONE);
            fires(&[&format!("shift-{name}")], code, Held::SHIFT);
            fires(&[&format!("Alt+CTRL-alt-{name}")], code, Held::ALT | Held::CONTROL);
        }
        for c in (' '..='~').chain("éÉцЦß洞".chars()) {
            // Windows reports Shift with a symbol, and Unix only with a capital.
            fires(&[&c.to_string()], Char(c), Held::NONE);
            fires(&[&c.to_string()], Char(c), Held::SHIFT);
        }
        for (name, code) in [("backspace", Backspace), ("tab", Tab), ("Enter", Enter)] {
            fires(&[name], code, Held::NONE);
            fires(&[&format!("alt-{name}")], code, Held::ALT);
        }
        fires(&["esc"], Esc, Held::NONE);
        fires(&["shift-tab"], BackTab, Held::SHIFT);
        fires(&["5"], KeypadBegin, Held::NONE);
        fires(&["shift-k", "Shift+K"], Char('K'), Held::SHIFT);
        fires(&["shift-ц"], Char('Ц'), Held::SHIFT);
        fires(&["shift-?"], Char('?'), Held::NONE);
        fires(&["ctrl-w", "Ctrl+W"], Char('w'), Held::CONTROL);
        fires(&["ctrl-space", "ctrl- "], Char(' '), Held::CONTROL);
        fires(&["alt-K", "shift-alt-k"], Char('K'), Held::ALT | Held::SHIFT);
        fires(&["@"], Char('@'), Held::CONTROL | Held::ALT);
        fires(&["ł"], Char('ł'), Held::CONTROL | Held::ALT);
        fires(&["alt--", "alt+-"], Char('-'), Held::ALT);
        fires(&["alt-+", "alt++"], Char('+'), Held::ALT);
    }
}
