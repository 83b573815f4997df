//! Finding and loading map files.

use std::io;
use std::path::{Path, PathBuf};

use super::files;
use crate::map::bundled::{self, Bundled};
use crate::map::read::{Format, MapError, MapFile, Reading};
use crate::text::printable;

const MAX_MEBIBYTES: u64 = 64;
const EXTENSIONS: [&str; 6] = ["txt", "map", "lay", "xsb", "sok", "maze"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MapSource {
    File(PathBuf),
    Bundled(&'static Bundled),
}

impl MapSource {
    /// A file if there is one of that name, and otherwise a bundled map.
    pub fn named(name: &Path) -> Self {
        let bundled = name.to_str().and_then(bundled::named).filter(|_| !name.is_file());
        bundled.map_or_else(|| Self::File(name.into()), Self::Bundled)
    }

    /// What to call the map if its header does not say.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::Bundled(map) => map.name.into(),
        }
    }

    pub fn load(&self, format: Option<Format>) -> Result<MapFile, MapError> {
        let path = match self {
            Self::File(path) => path,
            Self::Bundled(map) => return MapFile::decode(map.name, map.text.as_bytes(), format),
        };
        let origin = files::shown(path);
        let bytes = files::read(path, MAX_MEBIBYTES).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                let names: Vec<_> = bundled::MAPS.iter().map(|map| map.name).collect();
                let cure = format!("check the path, or name a bundled map: {}", names.join(", "));
                MapError::about(&origin, "there is no such file", cure)
            }
            io::ErrorKind::FileTooLarge => {
                MapError::about(&origin, error.to_string(), "split it up")
            }
            _ => MapError::about(
                &origin,
                format!("cannot read the file: {error}"),
                "name a text file that you may read",
            ),
        })?;
        MapFile::decode(&origin, &bytes, format)
    }
}

/// One map of one file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapChoice {
    pub source: MapSource,
    /// Counted from 1.
    pub level: usize,
    pub format: Option<Format>,
}

impl MapChoice {
    pub fn first_of(source: MapSource) -> Self {
        Self { source, level: 1, format: None }
    }

    pub fn read(&self) -> Result<Reading, MapError> {
        self.source.load(self.format)?.read(self.level)
    }
}

/// The files of a folder that could be maps, to go by their names.
pub(crate) fn in_folder(folder: &Path) -> Vec<MapSource> {
    let is_map = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| EXTENSIONS.iter().any(|known| it.eq_ignore_ascii_case(known)))
    };
    files::list(folder).into_iter().filter(is_map).map(MapSource::File).collect()
}
