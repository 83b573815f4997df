//! What a screen is told of the keyboard and the mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui_core::layout::Position;

use crate::app::input::keys::{Code, Key, Modifiers};
use crate::grid::Dir;
use crate::text::is_command;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Key(Key),
    /// Two arrows together.
    Chord(Dir),
    Mouse(Gesture, Position),
    /// Only a field for text takes it. Elsewhere each of its characters would be a move.
    #[cfg_attr(not(unix), allow(dead_code, reason = "the Windows console sends a paste as keys"))]
    Paste(String),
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
    /// A key's release is no input.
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
        !matches!(
            self,
            Self::Mouse(Gesture::Hover | Gesture::Drag | Gesture::Release, _) | Self::Paste(_)
        )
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

/// `None` for a key that the settings have no name for, such as Caps Lock.
fn key_of(event: &KeyEvent) -> Option<Key> {
    let code = match event.code {
        // The key tester would print such a character.
        KeyCode::Char(c) if is_command(c) => return None,
        KeyCode::Char(c) => Code::Char(c),
        KeyCode::KeypadBegin => Code::Char('5'),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Tab | KeyCode::BackTab => Code::Tab,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        KeyCode::Insert => Code::Insert,
        KeyCode::Delete => Code::Delete,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        _ => return None,
    };
    let modifiers = Modifiers {
        ctrl: event.modifiers.contains(KeyModifiers::CONTROL),
        alt: event.modifiers.contains(KeyModifiers::ALT),
        shift: event.modifiers.contains(KeyModifiers::SHIFT) || event.code == KeyCode::BackTab,
    };
    Some(Key::pressed(code, modifiers))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyCode::*;
    use crossterm::event::KeyModifiers as Held;

    use super::*;
    use crate::app::input::keys;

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
        fires(&["del", "Delete"], Delete, Held::NONE);
        fires(&["ins"], Insert, Held::NONE);
        fires(&["minus", "hyphen"], Char('-'), Held::NONE);
        fires(&["shift-tab", "backtab"], BackTab, Held::SHIFT);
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
