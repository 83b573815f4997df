//! What is remembered of one of the user's map files, which is itself never touched.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::results::{Finish, Results, Standing};
use super::{Home, Unreadable, files, fingerprint, json_line, parse_versioned};
use crate::map::{HeaderKey, Legend, Map};

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MapRecord {
    /// The answer that was given on the legend screen.
    pub legend: Legend,
    /// The level at which a pack reopens.
    pub bookmark: Option<usize>,
    results: Results,
}

/// A level by what is in it and not by its number, so that results outlast the reordering of a
/// pack, and lapse when the level is changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelId(String);

impl LevelId {
    pub fn of(map: &Map) -> Self {
        use HeaderKey::{Author, Hint, Name, Pack, Par};
        let rules =
            map.header.entries().filter(|it| ![Author, Hint, Name, Pack, Par].contains(&it.0));
        let text: String = rules.map(|(key, value)| format!("{key}={value};")).collect();
        Self(fingerprint::of_bytes((text + &fingerprint::of_tiles(&map.tiles())).bytes()))
    }
}

#[derive(Serialize, Deserialize)]
struct Schema {
    format: u64,
    /// For whoever finds the file.
    path: String,
    legend: String,
    bookmark: Option<usize>,
    #[serde(flatten)]
    results: Results,
}

/// The map's whole path, and the file of its record.
fn place(home: &Home, map: &Path) -> (String, PathBuf) {
    let (path, name) = fingerprint::of_path(&map.canonicalize().unwrap_or_else(|_| map.into()));
    (path, home.file("records").join(name + ".json"))
}

impl MapRecord {
    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let Schema { legend, bookmark, results, .. } = parse_versioned(bytes, FORMAT)?;
        Ok(Self { legend: legend.parse().map_err(Unreadable::damaged)?, bookmark, results })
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
        let (Self { legend, bookmark, results }, (path, file)) = (record, place(home, map));
        let schema = Schema { format: FORMAT, path, legend: legend.to_string(), bookmark, results };
        files::replace(&file, &json_line(&schema))
    }

    pub fn best(&self, level: &LevelId) -> Option<u32> {
        self.results.best(&level.0)
    }

    pub fn standing(&self, level: &LevelId, par: Option<u32>) -> Option<Standing> {
        self.results.standing(&level.0, par)
    }

    pub fn note_win(&mut self, level: &LevelId, finish: Finish) {
        self.results.note(&level.0, finish);
    }
}
