//! Everything on disk: maps, saves, replays, results and settings.
//!
//! Each stored format has a version number and schema types of its own, and a real sample in
//! `tests/formats/` that every later release must load.

pub(crate) mod answers;
pub(crate) mod files;
pub(crate) mod fingerprint;
pub(crate) mod halfway;
mod home;
pub(crate) mod maps;
mod names;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod save;
pub(crate) mod scores;
pub(crate) mod seeds;
pub(crate) mod settings;
pub(crate) mod steps;
#[cfg(test)]
mod tests;
pub(crate) mod totals;
pub(crate) mod unsaved;
mod writer;
pub(crate) mod zoom;

pub(crate) use home::Home;
pub(crate) use writer::{BackgroundWriter, Subject};

use std::borrow::Cow;

use serde::de::DeserializeOwned;

/// Why stored text cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it is from a newer release of Quarry ({0})")]
    Newer(String),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl Unreadable {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(crate::text::excerpt(&cause.to_string(), 120))
    }
}

type Checked<T> = Result<T, Unreadable>;

/// The `[x, y]` of a tile.
type At = [i32; 2];

/// Every file is read through this, since a schema is compiled once for each kind of reader.
fn parse<T: DeserializeOwned>(json: &str) -> Checked<T> {
    serde_json::from_str(json).map_err(Unreadable::damaged)
}

/// Parses a line that no editor has touched.
fn parse_line<T: DeserializeOwned>(line: &[u8]) -> Checked<T> {
    parse(str::from_utf8(line).map_err(Unreadable::damaged)?)
}

/// Parses JSON whose `format` is from 1 to `latest`.
fn parse_versioned<T: DeserializeOwned>(bytes: &[u8], latest: u64) -> Checked<T> {
    let json = text_of(bytes);
    format_of(&json, latest)?;
    parse(&json)
}

/// The number is read before the rest, because a newer format may differ in every other way.
fn format_of(json: &str, latest: u64) -> Checked<u64> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }
    let Version { format } = parse(json)?;
    match format {
        0 => Err(Unreadable::damaged("there is no such format")),
        _ if format > latest => Err(Unreadable::Newer(format!("format {format}"))),
        _ => Ok(format),
    }
}

/// An editor may have given the file a byte order mark, or saved it as UTF-16.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// One line of JSON.
fn json_line(value: &impl serde::Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("schema types have only string keys");
    line.push(b'\n');
    line
}

/// For a field that is left out of a line when it has nothing to say.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
