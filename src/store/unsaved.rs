//! The editor's unsaved work, kept so that a closed window loses none of it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, files, json_line, parse_versioned};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Unsaved {
    format: u64,
    /// For whoever finds the file.
    path: String,
    /// The map in the typed format.
    text: String,
}

/// Where the unsaved work on one map is kept.
#[derive(Clone)]
pub(super) struct Stash {
    file: PathBuf,
    map: String,
}

impl Stash {
    pub fn of(home: &Home, map: &Path, level: usize) -> Self {
        let map =
            std::path::absolute(map).unwrap_or_else(|_| map.into()).to_string_lossy().into_owned();
        // FNV-1a, because the standard hasher may change between releases and the name must not.
        let hash = map.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        Self { file: home.file("unsaved").join(format!("{hash:016x}-{level}.json")), map }
    }

    pub fn load(&self) -> io::Result<Option<String>> {
        files::read_if_any(&self.file, 80)?.map(|bytes| decode(&bytes)).transpose()
    }

    pub fn store(&self, text: String) -> io::Result<()> {
        files::replace(
            &self.file,
            &json_line(&Unsaved { format: FORMAT, path: self.map.clone(), text }),
        )
    }

    pub fn clear(&self) -> io::Result<()> {
        files::remove_if_any(&self.file)
    }
}

pub(super) fn decode(bytes: &[u8]) -> io::Result<String> {
    parse_versioned(bytes, FORMAT).map(|unsaved: Unsaved| unsaved.text).map_err(io::Error::other)
}
