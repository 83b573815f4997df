//! `settings.toml`. A fault in it is reported with its line, and the rest still applies.

mod allowed;
mod lenient;

use std::io;

use toml_edit::{DocumentMut, Item, Value};

pub(crate) use allowed::{LONGEST_CHORD_MS, ThemeName};

use super::zoom::Zoom;
use super::{Home, files};
use crate::app::input::bindings::{Action, Bindings};
use crate::app::input::keys::{self, BadKey};
use crate::sort;
use crate::text::{Named, count, excerpt};
use allowed::{FORMAT, rule_for};
use lenient::{MOST_WARNINGS, each_entry, parse_sound_lines};

const MAX_MEBIBYTES: u64 = 1;
const MOST_KEYS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub theme: ThemeName,
    pub zoom: Zoom,
    /// How long an arrow waits for a second one. 0 turns two-arrow diagonals off.
    pub chord_ms: u64,
    pub animation: bool,
    pub mouse: bool,
    /// Whether a hunt asks for the key of a marked move again, while an unmarked move exists.
    pub confirm_marks: bool,
    /// Whether the game is played in lines of words.
    pub plain: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Dark,
            zoom: Zoom::Auto,
            chord_ms: 40,
            animation: true,
            mouse: true,
            confirm_marks: true,
            plain: false,
            keys: Bindings::default(),
        }
    }
}

/// The file's text, and whether some of its bytes could not be read as text.
fn read_text(home: &Home) -> io::Result<(String, bool)> {
    let bytes = files::read_if_any(&home.settings(), MAX_MEBIBYTES)?.unwrap_or_default();
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), is_garbled))
}

impl Settings {
    /// The settings, and a warning for each line that could not be used.
    pub fn load(home: &Home) -> (Self, Vec<String>) {
        match read_text(home) {
            Ok((text, _)) => Self::parse(&text),
            Err(error) => (Self::default(), vec![format!("Cannot read settings.toml: {error}.")]),
        }
    }

    pub(super) fn parse(text: &str) -> (Self, Vec<String>) {
        let mut settings = Self::default();
        let mut faults = Vec::new();
        let document = parse_sound_lines(text, &mut faults);
        let mut rebound = Vec::new();
        each_entry(document.as_table(), &mut faults, |name, item, faults| {
            match item.as_table_like() {
                Some(keys) if name == "keys" => {
                    each_entry(keys, faults, |name, item, _| {
                        settings.bind(name, item, &mut rebound)
                    });
                    Ok(())
                }
                _ => settings.set(name, item).ok_or_else(|| rule_for(name)),
            }
        });
        sort::by(&mut faults, Ord::cmp);
        let mut warnings = Vec::new();
        for (offset, cause) in faults.iter().take(MOST_WARNINGS) {
            let line = 1 + text.bytes().take(*offset).filter(|&byte| byte == b'\n').count();
            warnings.push(format!("settings.toml, line {line}: {}.", excerpt(cause, 1000)));
        }
        if faults.len() > MOST_WARNINGS {
            let more = count(faults.len() - MOST_WARNINGS, "more fault");
            warnings.push(format!("settings.toml has {more}."));
        }
        // Only the file's own entries count: a default key gives way in silence.
        rebound.retain(|&action| settings.keys.keys(action).next().is_none());
        if !rebound.is_empty() {
            let keyless: Vec<_> = rebound.into_iter().map(Action::name).collect();
            warnings.push(format!("settings.toml leaves no key for {}.", keyless.join(", ")));
        }
        (settings, warnings)
    }

    fn set(&mut self, name: &str, item: &Item) -> Option<()> {
        match name {
            "format" if item.as_integer() == Some(FORMAT) => {}
            "theme" => self.theme = ThemeName::named(item.as_str()?).ok()?,
            "zoom" => {
                let number = item.as_integer().map(|rows| rows.to_string());
                self.zoom = Zoom::named(number.as_deref().or(item.as_str())?).ok()?
            }
            "animation" => self.animation = item.as_bool()?,
            "mouse" => self.mouse = item.as_bool()?,
            "confirm_marks" => self.confirm_marks = item.as_bool()?,
            "plain" => self.plain = item.as_bool()?,
            "chord_ms" => {
                self.chord_ms =
                    u64::try_from(item.as_integer()?).ok().filter(|&ms| ms <= LONGEST_CHORD_MS)?
            }
            _ => return None,
        }
        Some(())
    }

    /// Adds the action to `rebound` if it is given a key.
    fn bind(&mut self, name: &str, item: &Item, rebound: &mut Vec<Action>) -> Result<(), String> {
        let action = Action::named(name)?;
        let name = action.name();
        let spelling = keys::SPELLING;
        let rule = || format!("{name} takes up to {MOST_KEYS} keys in quotes, each {spelling}");
        let values: Vec<_> = item
            .as_array()
            .map_or_else(|| vec![item.as_value()], |list| list.iter().map(Some).collect());
        if values.len() > MOST_KEYS {
            return Err(rule());
        }
        let mut usable = Vec::new();
        let mut faults = Vec::new();
        for value in values {
            let key = value.and_then(Value::as_str).ok_or_else(rule)?;
            match keys::parse(key) {
                Ok(key) => usable.push(key),
                Err(BadKey::Unknown) => return Err(rule()),
                Err(BadKey::NeverFires(why)) => {
                    faults.push(format!("{name} cannot use `{key}`: {why}"))
                }
            }
        }
        if usable.is_empty() && !faults.is_empty() {
            return Err(faults.join("; ") + "; the default stays");
        }
        if !usable.is_empty() {
            rebound.push(action);
        }
        self.keys.rebind(action, usable);
        if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
    }

    /// What the settings screen can change, as the file has it.
    fn values(&self) -> [(&'static str, Value); 7] {
        let zoom = self.zoom.rows().map_or(self.zoom.name().into(), |rows| i64::from(rows).into());
        [
            ("theme", self.theme.name().into()),
            ("chord_ms", (self.chord_ms as i64).into()),
            ("animation", self.animation.into()),
            ("mouse", self.mouse.into()),
            ("zoom", zoom),
            ("confirm_marks", self.confirm_marks.into()),
            ("plain", self.plain.into()),
        ]
    }

    /// Writes only what has changed since `before`, as the file may have been edited meanwhile. It
    /// keeps its comments, keys and line ends. A new file gets every setting but the keys.
    pub fn store(&self, before: &Self, home: &Home) -> io::Result<()> {
        let left = |why| io::Error::other(format!("the file {why}, and is left as it is"));
        let (old, false) = read_text(home)? else { return Err(left("is not UTF-8")) };
        let mut document: DocumentMut = old.parse().map_err(|_| left("has an error"))?;
        if document.entry("format").or_insert(FORMAT.into()).as_integer() != Some(FORMAT) {
            return Err(left("is from a newer release"));
        }
        let pairs = self.values().into_iter().zip(before.values());
        for ((name, mut value), (_, earlier)) in pairs {
            if !old.is_empty() && value.to_string() == earlier.to_string() {
                continue;
            }
            if let Some(old) = document.get(name).and_then(Item::as_value) {
                *value.decor_mut() = old.decor().clone();
            }
            document[name] = value.into();
        }
        let line_end = if old.contains("\r\n") { "\r\n" } else { "\n" };
        let text: String = document.to_string().lines().flat_map(|line| [line, line_end]).collect();
        files::replace(&home.settings(), text.as_bytes())
    }
}
