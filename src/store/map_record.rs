//! The answer that was given on the legend screen for one of the user's map files.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, Unreadable, files, fingerprint, json_line, parse_versioned};
use crate::map::Legend;

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MapRecord {
    pub legend: Legend,
    /// The results of an older release, which the log of results reads from here.
    rest: Rest,
}

type Rest = serde_json::Map<String, serde_json::Value>;

#[derive(Serialize, Deserialize)]
struct Schema {
    format: u64,
    /// For whoever finds the file.
    path: String,
    legend: String,
    #[serde(flatten)]
    rest: Rest,
}

/// The map's whole path, and the file of its record.
fn place(home: &Home, map: &Path) -> (String, PathBuf) {
    let (path, name) = fingerprint::of_file(map);
    (path, home.file("records").join(name + ".json"))
}

impl MapRecord {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let Schema { legend, rest, .. } = parse_versioned(bytes, FORMAT)?;
        Ok(Self { legend: legend.parse().map_err(Unreadable::damaged)?, rest })
    }

    pub fn load(home: &Home, map: &Path) -> io::Result<Self> {
        let file = place(home, map).1;
        let Some(bytes) = files::read_if_any(&file, MAX_MEBIBYTES)? else {
            return Ok(Self::default());
        };
        Self::decode(&bytes).map_err(|why| {
            io::Error::other(format!("{} is left alone, as {why}", files::shown(&file)))
        })
    }

    /// Reads the record afresh before changing it, since another copy of the game may have.
    pub fn update(home: &Home, map: &Path, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let mut record = Self::load(home, map)?;
        change(&mut record);
        let (path, file) = place(home, map);
        let Self { legend, rest } = record;
        let schema = Schema { format: FORMAT, path, legend: legend.to_string(), rest };
        files::replace(&file, &json_line(&schema))
    }
}
