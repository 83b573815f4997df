//! A key: how the settings spell it, and whether a terminal can send it.

use crokey::crossterm::event::{KeyCode, KeyModifiers};
use crokey::key;

use crate::text::is_command;

/// Written in code with `crokey::key!`, which also serves as a pattern.
pub(crate) type Key = crokey::KeyCombination;

pub(crate) const INTERRUPT: Key = key!(ctrl - c);
pub(crate) const SUSPEND: Key = key!(ctrl - z);

/// What a name may be, for when it is not.
pub(crate) const SPELLING: &str = "one character, f1 to f24 or one of up down left right home end pageup pagedown insert delete backspace tab enter esc space, after any of ctrl-, alt- and shift-";

const ALT: KeyModifiers = KeyModifiers::ALT;
const CTRL: KeyModifiers = KeyModifiers::CONTROL;
const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
const MODIFIERS: [(KeyModifiers, &str); 3] = [(CTRL, "Ctrl"), (ALT, "Alt"), (SHIFT, "Shift")];
/// Typed with Shift on a US keyboard, so that `shift-?` can only mean `?`.
const SHIFTED_SYMBOLS: &str = "~!@#$%^&*()_+{}|:\"<>?";

#[derive(Debug, PartialEq)]
pub(crate) enum BadKey {
    Unknown,
    /// It is a key, but never reaches the game, for this reason.
    NeverFires(&'static str),
}

/// The one form of a key, however the terminal reported it.
pub(crate) fn pressed(code: KeyCode, modifiers: KeyModifiers) -> Key {
    let modifiers = modifiers & (CTRL | ALT | SHIFT);
    match code {
        // Windows reports AltGr as Ctrl and Alt. With a symbol or an accent it can mean nothing else.
        KeyCode::Char(c)
            if modifiers.contains(CTRL | ALT) && !c.is_ascii_alphanumeric() && c != ' ' =>
        {
            Key::one_key(code, KeyModifiers::NONE).normalized()
        }
        // A character has Shift in it already, and not every terminal reports the two alike.
        KeyCode::Char(_) => Key::one_key(code, modifiers - SHIFT).normalized(),
        KeyCode::BackTab => Key::one_key(KeyCode::Tab, modifiers | SHIFT),
        KeyCode::KeypadBegin => Key::one_key(KeyCode::Char('5'), modifiers),
        _ => Key::one_key(code, modifiers),
    }
}

/// The key that the settings call `name`. `crokey::parse` gets only the words, because it reads
/// `K` as `k`, and refuses `ctrl+k` and any letter outside ASCII.
pub(crate) fn parse(name: &str) -> Result<Key, BadKey> {
    let mut rest = name;
    let mut modifiers = KeyModifiers::NONE;
    while let Some((word, after)) = rest.split_once(['-', '+']).filter(|it| !it.0.is_empty()) {
        let modifier = MODIFIERS.iter().find(|(_, name)| name.eq_ignore_ascii_case(word));
        modifiers |= modifier.ok_or(BadKey::Unknown)?.0;
        rest = after;
    }
    let code = match only(rest.chars()) {
        Some(c) => KeyCode::Char(c),
        None => *crokey::parse(rest).map_err(|_| BadKey::Unknown)?.codes.first(),
    };
    let code = match code {
        KeyCode::Char(c) if is_command(c) => return Err(BadKey::Unknown),
        KeyCode::Char(c) if modifiers.contains(SHIFT) => KeyCode::Char(shifted(c)?),
        KeyCode::Char(c) if modifiers.contains(CTRL) => KeyCode::Char(c.to_ascii_lowercase()),
        _ => code,
    };
    let key = pressed(code, modifiers);
    if modifiers.contains(CTRL) && !key.modifiers.contains(CTRL) {
        return Err(BadKey::NeverFires("a terminal has no code of its own for it"));
    }
    obstacle(key).map_or(Ok(key), |why| Err(BadKey::NeverFires(why)))
}

fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    chars.next().filter(|_| chars.next().is_none())
}

/// The character that arrives when `c` is typed with Shift.
fn shifted(c: char) -> Result<char, BadKey> {
    let is_known = c.is_alphabetic() || !c.is_ascii() || SHIFTED_SYMBOLS.contains(c);
    only(c.to_uppercase()).filter(|_| is_known).ok_or(BadKey::NeverFires(
        "a terminal sends only the character that is typed, so name that",
    ))
}

/// Why a key cannot reach the game, if it cannot.
fn obstacle(key: Key) -> Option<&'static str> {
    let code = *key.codes.first();
    let modifiers = key.modifiers;
    let has_ctrl = modifiers.contains(CTRL);
    let is_sent = match code {
        _ if key == INTERRUPT || key == key!(ctrl - alt - c) => {
            return Some("it always leaves the game");
        }
        _ if key == SUSPEND => return Some("it always suspends the game"),
        KeyCode::Char('i') if has_ctrl => return Some("a terminal sends it as tab"),
        KeyCode::Char('m') if has_ctrl => return Some("a terminal sends it as enter"),
        // These are all the control codes that there are.
        KeyCode::Char(c) if has_ctrl => matches!(c, 'a'..='z' | '4'..='7' | ' '),
        // Alt is sent as Esc, and with these that starts an escape code.
        KeyCode::Char('[' | 'O') => !modifiers.contains(ALT),
        KeyCode::Esc => modifiers.is_empty(),
        KeyCode::Enter | KeyCode::Backspace => ALT.contains(modifiers),
        KeyCode::Tab => ALT.contains(modifiers) || modifiers == SHIFT,
        _ => true,
    };
    (!is_sent).then_some("a terminal has no code of its own for it")
}

/// A key's modifiers and the rest of it, such as `Ctrl-` and `Home`. A capital stands for Shift.
pub(crate) fn parts(key: Key) -> (String, String) {
    let (modifiers, base) = match *key.codes.first() {
        KeyCode::Char(c) if c != ' ' => (key.modifiers - SHIFT, c.to_string()),
        code => (key.modifiers, Key::from(code).to_string()),
    };
    let held = MODIFIERS.iter().filter(|(modifier, _)| modifiers.contains(*modifier));
    (held.flat_map(|&(_, name)| [name, "-"]).collect(), base)
}

/// The name that the settings would use.
pub(crate) fn name(key: Key) -> String {
    let (modifiers, base) = parts(key);
    let is_word = base.chars().count() > 1;
    modifiers.to_lowercase() + &if is_word { base.to_lowercase() } else { base }
}
