//! A key: how the settings spell it, and whether a terminal can send it.

use std::fmt;

use crate::text::is_command;

pub(crate) const INTERRUPT: Key = Key::ctrl('c');
pub(crate) const SUSPEND: Key = Key::ctrl('z');
/// Unless the settings bind it.
pub(crate) const REPAINT: Key = Key::ctrl('l');

/// What a name may be, for when it is not.
pub(crate) const SPELLING: &str = "one character, f1 to f24 or one of up down left right home end pageup pagedown insert delete backspace tab enter esc space, after any of ctrl-, alt- and shift-";

/// Typed with Shift on a US keyboard, so that `shift-?` can only mean `?`.
const SHIFTED_SYMBOLS: &str = "~!@#$%^&*()_+{}|:\"<>?";

/// The words for keys, in any case. The first for each key is the one that is shown.
const WORDS: [(&str, Code); 19] = [
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
    ("Insert", Code::Insert),
    ("Ins", Code::Insert),
    ("Delete", Code::Delete),
    ("Del", Code::Delete),
    ("Backspace", Code::Backspace),
    ("Tab", Code::Tab),
    ("Enter", Code::Enter),
    ("Esc", Code::Esc),
    ("Space", Code::Char(' ')),
    ("Hyphen", Code::Char('-')),
    ("Minus", Code::Char('-')),
];
const FUNCTION_KEYS: u8 = 24;
const NO_CODE: &str = "a terminal has no code of its own for it";

/// A key without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
    Backspace,
    Tab,
    Enter,
    Esc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Modifiers {
    const NONE: Self = Self { ctrl: false, alt: false, shift: false };
    const SHIFT: Self = Self { shift: true, ..Self::NONE };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    code: Code,
    modifiers: Modifiers,
}

impl Key {
    pub const UP: Self = Self::plain(Code::Up);
    pub const DOWN: Self = Self::plain(Code::Down);
    pub const LEFT: Self = Self::plain(Code::Left);
    pub const RIGHT: Self = Self::plain(Code::Right);
    pub const DELETE: Self = Self::plain(Code::Delete);
    pub const BACKSPACE: Self = Self::plain(Code::Backspace);
    pub const TAB: Self = Self::plain(Code::Tab);
    pub const ENTER: Self = Self::plain(Code::Enter);
    pub const ESC: Self = Self::plain(Code::Esc);

    pub const fn plain(code: Code) -> Self {
        Self { code, modifiers: Modifiers::NONE }
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { code: Code::Char(letter), modifiers: Modifiers { ctrl: true, ..Modifiers::NONE } }
    }

    /// The one form of a key, however the terminal reported it.
    pub fn pressed(code: Code, modifiers: Modifiers) -> Self {
        let Code::Char(c) = code else { return Self { code, modifiers } };
        // Windows reports AltGr as Ctrl and Alt. With a symbol or an accent it can mean nothing else.
        if modifiers.ctrl && modifiers.alt && !c.is_ascii_alphanumeric() && c != ' ' {
            return Self::plain(code);
        }
        // A character has Shift in it already, and not every terminal reports the two alike.
        Self { code, modifiers: Modifiers { shift: false, ..modifiers } }
    }

    pub fn code(self) -> Code {
        self.code
    }

    /// The character that it types, if it is no command.
    pub fn typed(self) -> Option<char> {
        match self {
            Self { code: Code::Char(c), modifiers: Modifiers::NONE } => Some(c),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&name(*self))
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum BadKey {
    Unknown,
    /// It is a key, but never reaches the game, for this reason.
    NeverFires(&'static str),
}

/// The key that the settings call `name`.
pub(crate) fn parse(name: &str) -> Result<Key, BadKey> {
    let mut rest = name;
    let mut modifiers = Modifiers::NONE;
    while let Some((word, after)) = rest.split_once(['-', '+']).filter(|it| !it.0.is_empty()) {
        match word.to_ascii_lowercase().as_str() {
            "ctrl" => modifiers.ctrl = true,
            "alt" => modifiers.alt = true,
            "shift" => modifiers.shift = true,
            _ => return Err(BadKey::Unknown),
        }
        rest = after;
    }
    if rest.eq_ignore_ascii_case("backtab") {
        modifiers.shift = true;
        rest = "tab";
    }
    let code = match code_named(rest).ok_or(BadKey::Unknown)? {
        Code::Char(c) if is_command(c) => return Err(BadKey::Unknown),
        Code::Char(c) if modifiers.shift => Code::Char(shifted(c)?),
        Code::Char(c) if modifiers.ctrl => Code::Char(c.to_ascii_lowercase()),
        code => code,
    };
    let key = Key::pressed(code, modifiers);
    // It has been taken for AltGr.
    if modifiers.ctrl && !key.modifiers.ctrl {
        return Err(BadKey::NeverFires(NO_CODE));
    }
    obstacle(key).map_or(Ok(key), |why| Err(BadKey::NeverFires(why)))
}

fn code_named(name: &str) -> Option<Code> {
    let word = || WORDS.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
    let function = || (1..=FUNCTION_KEYS).find(|it| name.eq_ignore_ascii_case(&format!("f{it}")));
    only(name.chars()).map(Code::Char).or_else(word).or_else(|| function().map(Code::Function))
}

/// `None` unless there is exactly one.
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
    let Modifiers { ctrl, alt, shift } = key.modifiers;
    let is_sent = match key.code {
        Code::Char('c') if ctrl => return Some("it always leaves the game"),
        _ if key == SUSPEND => return Some("it always suspends the game"),
        Code::Char('i') if ctrl => return Some("a terminal sends it as tab"),
        Code::Char('m') if ctrl => return Some("a terminal sends it as enter"),
        // These are all the control codes that there are.
        Code::Char(c) if ctrl => matches!(c, 'a'..='z' | '4'..='7' | ' '),
        // Alt is sent as Esc, and with these that starts an escape code.
        Code::Char('[' | 'O') => !alt,
        Code::Esc => key.modifiers == Modifiers::NONE,
        Code::Enter | Code::Backspace => !ctrl && !shift,
        Code::Tab => (!ctrl && !shift) || key.modifiers == Modifiers::SHIFT,
        _ => true,
    };
    (!is_sent).then_some(NO_CODE)
}

/// A key's modifiers and the rest of it, such as `Ctrl-` and `Home`. A capital stands for Shift.
pub(crate) fn parts(key: Key) -> (String, String) {
    let base = match key.code {
        Code::Char(c) if c != ' ' => c.to_string(),
        Code::Function(number) => format!("F{number}"),
        code => WORDS.iter().find(|it| it.1 == code).expect("the rest have words").0.into(),
    };
    let Modifiers { ctrl, alt, shift } = key.modifiers;
    let held = [(ctrl, "Ctrl-"), (alt, "Alt-"), (shift, "Shift-")];
    (held.iter().filter(|it| it.0).map(|it| it.1).collect(), base)
}

/// The name that the settings would use.
pub(crate) fn name(key: Key) -> String {
    let (modifiers, base) = parts(key);
    let is_word = base.chars().count() > 1;
    modifiers.to_lowercase() + &if is_word { base.to_lowercase() } else { base }
}
