//! A key hint, and the name that a key has in one.

use crate::app::input::keys::{self, Code, Key};
use crate::app::tui::speech::spoken;

/// Stands for the key of an action that has none.
pub(super) const NO_KEY: &str = "none";

/// Some keys, and what they do.
pub(in crate::app::tui) struct Hint(pub String, pub &'static str);

impl Hint {
    /// "Tab: flip." `None` if it has no key, or is of no use without a picture.
    pub fn in_words(&self) -> Option<String> {
        let Self(keys, deed) = self;
        // A screen reader passes over punctuation, and spells out what is cut short.
        let keys = match keys.as_str() {
            _ if keys == NO_KEY || *deed == "zoom" => return None,
            _ if deed.is_empty() => return Some(keys.clone()),
            "?" => "Question mark",
            ">" => "Greater-than",
            "Bksp" => "Backspace",
            keys => keys,
        };
        let is_capital = keys.len() == 1 && keys.chars().all(char::is_uppercase);
        let shift = if is_capital { "Shift-" } else { "" };
        Some(format!("{shift}{keys}: {}.", spoken(&(*deed).into())))
    }
}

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
