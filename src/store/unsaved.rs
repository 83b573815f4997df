//! The editor's unsaved work, kept so that a closed window loses none of it.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, files, json_line, parse_versioned};
use crate::grid::Grid;
use crate::map::Tile;

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Unsaved {
    format: u64,
    /// For whoever finds the file.
    path: String,
    /// The fingerprint of the map that was being changed.
    base: String,
    /// The map in the typed format.
    pub text: String,
}

impl Unsaved {
    pub fn decode(bytes: &[u8]) -> io::Result<Self> {
        parse_versioned(bytes, FORMAT).map_err(io::Error::other)
    }

    pub fn is_based_on(&self, tiles: &Grid<Tile>) -> bool {
        self.base == fingerprint_of(tiles)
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
        let map =
            std::path::absolute(map).unwrap_or_else(|_| map.into()).to_string_lossy().into_owned();
        let name = format!("{}-{level}.json", fingerprint(map.bytes()));
        Self { file: home.file("unsaved").join(name), map }
    }

    pub fn load(&self) -> io::Result<Option<Unsaved>> {
        files::read_if_any(&self.file, 80)?.map(|bytes| Unsaved::decode(&bytes)).transpose()
    }

    pub fn store(&self, text: String, base: &Grid<Tile>) -> io::Result<()> {
        let (path, base) = (self.map.clone(), fingerprint_of(base));
        files::replace(&self.file, &json_line(&Unsaved { format: FORMAT, path, base, text }))
    }

    pub fn clear(&self) -> io::Result<()> {
        files::remove_if_any(&self.file)
    }
}

fn fingerprint_of(tiles: &Grid<Tile>) -> String {
    fingerprint(
        tiles.rows().flat_map(|row| row.iter().map(|tile| tile.glyph() as u8).chain([b'\n'])),
    )
}

/// FNV-1a, because the standard hasher may change between releases and this must not.
fn fingerprint(bytes: impl Iterator<Item = u8>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}
