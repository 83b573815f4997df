//! What a screen is told of the keyboard and the mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::grid::Dir;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    /// By the name that the settings use, such as `k` or `shift-up`.
    Key(String),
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
            Event::Key(key) if !key.is_release() => key_name(key).map(Self::Key),
            Event::Mouse(mouse) => {
                Some(Self::Mouse(gesture(mouse.kind)?, Position::new(mouse.column, mouse.row)))
            }
            _ => None,
        }
    }

    pub fn key(&self) -> Option<&str> {
        if let Self::Key(name) = self { Some(name) } else { None }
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

fn key_name(key: &KeyEvent) -> Option<String> {
    let base = match key.code {
        KeyCode::Char(' ') => "space",
        KeyCode::Char(c) if crate::text::is_command(c) => return None,
        KeyCode::Char(c) => &c.to_string(),
        KeyCode::F(number) => &format!("f{number}"),
        KeyCode::Up => "up",
        KeyCode::Down => "down",
        KeyCode::Left => "left",
        KeyCode::Right => "right",
        KeyCode::Home => "home",
        KeyCode::End => "end",
        KeyCode::PageUp => "pageup",
        KeyCode::PageDown => "pagedown",
        KeyCode::Insert => "insert",
        KeyCode::Delete => "delete",
        KeyCode::Backspace => "backspace",
        KeyCode::Tab | KeyCode::BackTab => "tab",
        KeyCode::Enter => "enter",
        KeyCode::Esc => "esc",
        KeyCode::KeypadBegin => "5",
        _ => return None,
    };
    let prefix = |modifier, name| if key.modifiers.contains(modifier) { name } else { "" };
    // A character has Shift in it already.
    let shift =
        if key.code.as_char().is_some() { "" } else { prefix(KeyModifiers::SHIFT, "shift-") };
    Some(
        [prefix(KeyModifiers::ALT, "alt-"), prefix(KeyModifiers::CONTROL, "ctrl-"), shift, base]
            .concat(),
    )
}
