//! The fewest turns in which each bundled map has been won.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::{Home, files, json_line, load_record};

const FORMAT: u64 = 1;
const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    format: u64,
    pub best: BTreeMap<String, u32>,
}

impl Progress {
    pub fn load(home: &Home) -> io::Result<Self> {
        load_record(home, FILE, FORMAT)
    }

    pub fn note(&mut self, map: &str, turns: u32) {
        let best = self.best.entry(map.into()).or_insert(turns);
        *best = turns.min(*best);
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub fn store_win(home: &Home, map: &str, turns: u32) -> io::Result<()> {
        let mut progress = Self { format: FORMAT, ..Self::load(home)? };
        progress.note(map, turns);
        files::replace(&home.file(FILE), &json_line(&progress))
    }
}
