//! The editor's unsaved work, kept so that a closed window loses none of it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::files::{self, Stamp};
use super::{Checked, Home, Subject, Unreadable, fingerprint, json_line, parse_versioned};
use crate::map::{Draft, Header};

const FORMAT: u64 = 2;
/// A map and the file that it is in, each of the largest size.
const MAX_MEBIBYTES: u64 = 160;

#[derive(Serialize, Deserialize)]
pub(crate) struct Unsaved {
    format: u64,
    /// For whoever finds the file.
    path: String,
    /// Which map of the file it is. Format 1 has that only in the file's name.
    #[serde(default)]
    pub level: usize,
    /// The fingerprint of the tiles that were being changed.
    base: String,
    /// And of their header. Format 1 has none.
    base_header: Option<String>,
    /// The map in the typed format.
    pub text: String,
    /// Whether the header in `text` is part of the work. The first release edited only tiles.
    #[serde(default)]
    pub has_header: bool,
    /// If other maps of the file have changed too, or their order.
    pub file: Option<WholeFile>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WholeFile {
    pub text: String,
    /// The fingerprint of the text that was being changed.
    pub base: String,
}

/// What an editor has that the disk does not.
pub(crate) struct Work<'a> {
    pub level: usize,
    pub text: String,
    pub base: &'a Draft,
    pub file: Option<WholeFile>,
}

impl Unsaved {
    pub fn decode(bytes: &[u8]) -> Checked<Self> {
        parse_versioned(bytes, FORMAT)
    }

    /// Whether saving `work` over the map as it is `now` would undo no one else's change.
    pub fn is_based_on(&self, now: &Draft, work: &Draft) -> bool {
        let has_same_header = match &self.base_header {
            Some(base) => *base == fingerprint_of(&now.header),
            None => work.header == now.header,
        };
        has_same_header && self.base == fingerprint::of_tiles(&now.tiles)
    }
}

fn fingerprint_of(header: &Header) -> String {
    let text: String = header.entries().map(|(key, value)| format!("{key}: {value}\n")).collect();
    fingerprint::of_bytes(text.as_bytes())
}

/// One editor's place for its unsaved work on one file. It never writes over another editor's.
#[derive(Clone)]
pub(crate) struct Stash {
    folder: PathBuf,
    /// How the name of every file of work on it starts.
    stem: String,
    map: String,
    /// The file that this editor last read or wrote, and its stamp then.
    claim: Arc<Mutex<Option<(PathBuf, Stamp)>>>,
}

impl Stash {
    pub fn of(home: &Home, map: &Path) -> Self {
        let map = fingerprint::whole_path(map);
        let stem = fingerprint::of_bytes(map.as_bytes()) + "-";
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
        let mut unsaved = Unsaved::decode(&files::read(&file, MAX_MEBIBYTES)?);
        if let Some(first) = unsaved.as_mut().ok().filter(|it| it.format == 1) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            first.level = name.split(['-', '.']).nth(1).and_then(|it| it.parse().ok()).unwrap_or(1);
        }
        if !matches!(unsaved, Err(Unreadable::Newer(_))) {
            self.claim(file);
        }
        unsaved.map(Some).map_err(io::Error::other)
    }

    pub fn store(&self, Work { level, text, base, file }: Work) -> io::Result<()> {
        let unsaved = Unsaved {
            format: FORMAT,
            path: self.map.clone(),
            level,
            base: fingerprint::of_tiles(&base.tiles),
            base_header: Some(fingerprint_of(&base.header)),
            text,
            has_header: true,
            file,
        };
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
        files::first_unused(|number| self.folder.join(format!("{}{number}.json", self.stem)))
    }
}
