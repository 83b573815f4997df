//! The editor's unsaved work, kept so that a closed window loses none of it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::files::{self, Stamp};
use super::{Home, Subject, Unreadable, fingerprint, json_line, parse_versioned};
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
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        parse_versioned(bytes, FORMAT)
    }

    pub fn is_based_on(&self, tiles: &Grid<Tile>) -> bool {
        self.base == fingerprint::of_tiles(tiles)
    }
}

/// One editor's place for its unsaved work on one map. It never writes over another editor's.
#[derive(Clone)]
pub(super) struct Stash {
    folder: PathBuf,
    /// How the name of every file of work on this map starts.
    stem: String,
    map: String,
    /// The file that this editor last read or wrote, and its stamp then.
    claim: Arc<Mutex<Option<(PathBuf, Stamp)>>>,
}

impl Stash {
    pub fn of(home: &Home, map: &Path, level: usize) -> Self {
        let (map, name) = fingerprint::of_path(map);
        let stem = format!("{name}-{level}.");
        Self { folder: home.file("unsaved"), stem, map, claim: Arc::default() }
    }

    pub fn subject(&self) -> Subject {
        Subject::of_file("the editor's unsaved work", &self.folder.join(&self.stem))
    }

    /// The latest work that any editor has left, which then belongs to this one.
    pub fn load(&self) -> io::Result<Option<Unsaved>> {
        let left = files::list(&self.folder).into_iter();
        let left = left.filter(|file| files::name_starts(file, &self.stem));
        let Some(file) = left.max_by_key(|file| files::stamp(file)) else { return Ok(None) };
        let unsaved = Unsaved::decode(&files::read(&file, MAX_MEBIBYTES)?);
        if !matches!(unsaved, Err(Unreadable::Newer(_))) {
            self.claim(file);
        }
        unsaved.map(Some).map_err(io::Error::other)
    }

    pub fn store(&self, text: String, base: &Grid<Tile>) -> io::Result<()> {
        let (path, base) = (self.map.clone(), fingerprint::of_tiles(base));
        let unsaved = Unsaved { format: FORMAT, path, base, text, has_header: true };
        let file = self.own_file().unwrap_or_else(|| self.unused_file());
        files::replace(&file, &json_line(&unsaved))?;
        self.claim(file);
        Ok(())
    }

    pub fn clear(&self) -> io::Result<()> {
        self.own_file().map_or(Ok(()), |file| files::remove_if_any(&file))
    }

    fn claim(&self, file: PathBuf) {
        *self.claim.lock().unwrap_or_else(PoisonError::into_inner) =
            files::stamp(&file).map(|stamp| (file, stamp));
    }

    /// The file that was claimed, unless another editor has written it since.
    fn own_file(&self) -> Option<PathBuf> {
        let (file, stamp) = self.claim.lock().unwrap_or_else(PoisonError::into_inner).clone()?;
        (files::stamp(&file) == Some(stamp)).then_some(file)
    }

    fn unused_file(&self) -> PathBuf {
        files::first_unused(|number| match number {
            1 => self.folder.join(format!("{}json", self.stem)),
            _ => self.folder.join(format!("{}{number}.json", self.stem)),
        })
    }
}
