//! A key hint, and the name that a key has in one.

use crate::app::input::keys::{self, Code, Key};

/// Some keys, and what they do.
pub(in crate::app::tui) struct Hint(pub String, pub &'static str);

/// A key's name as it is on the keyboard.
pub(in crate::app::tui) fn key_label(key: Key, is_ascii: bool) -> String {
    let (modifiers, base) = keys::parts(key);
    let base = match key.code() {
        Code::Up if !is_ascii => "↑",
        Code::Down if !is_ascii => "↓",
        Code::Left if !is_ascii => "←",
        Code::Right if !is_ascii => "→",
        Code::PageUp => "PgUp",
        Code::PageDown => "PgDn",
        Code::Backspace => "Bksp",
        _ => &base,
    };
    modifiers + base
}
