//! The editor's unsaved work, kept so that a closed window loses none of it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, Subject, files, fingerprint, json_line, parse_versioned};
use crate::grid::Grid;
use crate::map::Tile;

const FORMAT: u64 = 1;
const MAX_MEBIBYTES: u64 = 80;

#[derive(Serialize, Deserialize)]
pub(super) struct Unsaved {
    format: u64,
    /// For whoever finds the file.
    path: String,
    /// The fingerprint of the map that was being changed.
    base: String,
    /// The map in the typed format.
    pub text: String,
    /// Whether the header in `text` is part of the work. The first release edited only tiles.
    #[serde(default)]
    pub has_header: bool,
}

impl Unsaved {
    pub fn decode(bytes: &[u8]) -> io::Result<Self> {
        parse_versioned(bytes, FORMAT).map_err(io::Error::other)
    }

    pub fn is_based_on(&self, tiles: &Grid<Tile>) -> bool {
        self.base == fingerprint::of_tiles(tiles)
    }
}

/// Where the unsaved work on one map is kept.
#[derive(Clone)]
pub(super) struct Stash {
    file: PathBuf,
    map: String,
}

impl Stash {
    pub fn of(home: &Home, map: &Path, level: usize) -> Self {
        let (map, name) = fingerprint::of_path(map);
        Self { file: home.file("unsaved").join(format!("{name}-{level}.json")), map }
    }

    pub fn subject(&self) -> Subject {
        Subject::of_file("the editor's unsaved work", &self.file)
    }

    pub fn load(&self) -> io::Result<Option<Unsaved>> {
        files::read_if_any(&self.file, MAX_MEBIBYTES)?
            .map(|bytes| Unsaved::decode(&bytes))
            .transpose()
    }

    pub fn store(&self, text: String, base: &Grid<Tile>) -> io::Result<()> {
        let (path, base) = (self.map.clone(), fingerprint::of_tiles(base));
        let unsaved = Unsaved { format: FORMAT, path, base, text, has_header: true };
        files::replace(&self.file, &json_line(&unsaved))
    }

    pub fn clear(&self) -> io::Result<()> {
        files::remove_if_any(&self.file)
    }
}
