//! What has been won of the bundled maps and the generated puzzles.

use std::io;

use serde::{Deserialize, Serialize};

use super::results::{Finish, Results};
use super::{Home, files, json_line, load_record};

const FORMAT: u64 = 1;
const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Progress {
    format: u64,
    #[serde(flatten)]
    pub results: Results,
}

impl Progress {
    pub fn load(home: &Home) -> io::Result<Self> {
        load_record(home, FILE, FORMAT)
    }

    /// Reads the file afresh, since another copy of the game may have added to it.
    pub fn store_win(home: &Home, map: &str, finish: Finish) -> io::Result<()> {
        let mut progress = Self { format: FORMAT, ..Self::load(home)? };
        progress.results.note(map, finish);
        files::replace(&home.file(FILE), &json_line(&progress))
    }
}
