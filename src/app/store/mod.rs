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

/// Parses JSON whose `format` is from 1 to `latest`. The number is read first, because a newer
/// format may differ in every other way.
fn parse_versioned<T: DeserializeOwned>(bytes: &[u8], latest: u64) -> Result<T, Unreadable> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    match serde_json::from_str(&text).map_err(Unreadable::damaged)? {
        Version { format } if format > latest => Err(Unreadable::Newer(format!("format {format}"))),
        Version { format: 0 } => Err(Unreadable::damaged("there is no such format")),
        Version { .. } => serde_json::from_str(&text).map_err(Unreadable::damaged),
    }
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
