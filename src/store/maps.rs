//! Finding and loading map files.

use std::io;
use std::path::{Path, PathBuf};

use super::map_record::MapRecord;
use super::{BackgroundWriter, Home, Subject, files, fingerprint};
use crate::map::Legend;
use crate::map::bundled::{self, Bundled};
use crate::map::read::{Format, MapError, MapFile, Reading};
use crate::text::{nearest, printable};

const MAX_MEBIBYTES: u64 = 64;
/// Besides those that a dialect is known by.
const EXTENSIONS: [&str; 7] = ["txt", "map", "maze", "des", "slc", "csv", "tsv"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MapSource {
    File(PathBuf),
    Bundled(&'static Bundled),
    StandardInput,
}

impl MapSource {
    /// A file if there is one of that name, and otherwise a bundled map.
    pub fn named(name: &Path) -> Self {
        let bundled = name.to_str().and_then(bundled::named).filter(|_| !name.is_file());
        bundled.map_or_else(|| Self::File(name.into()), Self::Bundled)
    }

    /// As [`named`](Self::named), and failing both a map in the user's folder, with or without
    /// its extension.
    pub fn found(name: &Path, home: &Home) -> Self {
        let source = Self::named(name);
        let is_bare = name.file_name() == Some(name.as_os_str());
        if source.path().is_none() || !is_bare || (name.exists() && !name.is_dir()) {
            return source;
        }
        let exact = home.maps().join(name);
        let extended = extensions().map(|extension| {
            let mut path = exact.clone().into_os_string();
            path.push(format!(".{extension}"));
            PathBuf::from(path)
        });
        let mut candidates = [exact.clone()].into_iter().chain(extended);
        candidates.find(|path| path.is_file()).map_or(source, Self::File)
    }

    /// What a pack's place is kept under.
    pub fn fingerprint(&self) -> Option<String> {
        self.path().map(|path| fingerprint::of_file(path).1)
    }

    /// What to call the map if its header does not say.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(&path.file_name().unwrap_or_default().to_string_lossy()),
            Self::Bundled(map) => map.name.into(),
            Self::StandardInput => "standard input".into(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    fn load(&self, format: Option<Format>) -> Result<MapFile, MapError> {
        let origin = self.path().map_or_else(|| self.name(), files::shown);
        let bytes = match self {
            Self::File(path) => files::read(path, MAX_MEBIBYTES),
            Self::Bundled(map) => Ok(map.text.into()),
            Self::StandardInput => files::read_from(io::stdin(), 0, MAX_MEBIBYTES),
        };
        let bytes = bytes.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                MapError::about(&origin, "there is no such file", self.cure_for_missing())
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

    /// Names the map that was most likely meant: a bundled one, or a file in the same folder.
    fn cure_for_missing(&self) -> String {
        let folder = self.path().and_then(Path::parent).filter(|it| !it.as_os_str().is_empty());
        let beside: Vec<_> =
            in_folder(folder.unwrap_or(Path::new("."))).iter().map(Self::name).collect();
        let known = bundled::all().map(|map| map.name).chain(beside.iter().map(String::as_str));
        match nearest(&self.name(), known) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => {
                let names: Vec<_> = bundled::MAPS.iter().map(|map| map.name).collect();
                format!("check the path, or name a bundled map: {}", names.join(", "))
            }
        }
    }
}

/// A file, and how it is to be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapChoice {
    pub source: MapSource,
    /// Counted from 1. Without one, the whole file is meant.
    pub level: Option<usize>,
    pub format: Option<Format>,
    /// Overrides the record's, which overrides the file's own.
    pub legend: Legend,
    pub record: MapRecord,
}

impl MapChoice {
    pub fn whole(source: MapSource) -> Self {
        Self {
            source,
            level: None,
            format: None,
            legend: Legend::default(),
            record: MapRecord::default(),
        }
    }

    /// With what is remembered of the file. A record that cannot be read must not keep the map
    /// from being played, and is reported when it is next written.
    pub fn recalled(self, home: &Home) -> Self {
        let record = self.source.path().and_then(|path| MapRecord::load(home, path).ok());
        Self { record: record.unwrap_or_default(), ..self }
    }

    /// Changes the record, here and on disk.
    pub fn change_record(
        &mut self,
        home: &Home,
        writer: &BackgroundWriter,
        change: impl Fn(&mut MapRecord) + Send + 'static,
    ) {
        change(&mut self.record);
        if let Some(path) = self.source.path() {
            let subject = Subject::of_file("the record of this map", path);
            let (home, path) = (home.clone(), path.to_owned());
            writer.write(subject, move || MapRecord::update(&home, &path, &change));
        }
    }

    /// All that overrides the file's legend.
    pub fn full_legend(&self) -> Legend {
        let mut legend = self.record.legend.clone();
        legend.overlay(&self.legend);
        legend
    }

    pub fn at_level(&self, level: usize) -> Self {
        Self { level: Some(level), ..self.clone() }
    }

    pub fn load(&self) -> Result<MapFile, MapError> {
        let mut file = self.source.load(self.format)?;
        file.set_legend(self.full_legend());
        Ok(file)
    }

    /// The first level, unless another is chosen.
    pub fn read(&self) -> Result<Reading, MapError> {
        self.load()?.read(self.level.unwrap_or(1))
    }
}

fn extensions() -> impl Iterator<Item = &'static str> {
    EXTENSIONS.into_iter().chain(Format::extensions())
}

/// The files of a folder that could be maps, to go by their names.
pub(crate) fn in_folder(folder: &Path) -> Vec<MapSource> {
    let is_map = |path: &PathBuf| {
        path.extension().is_some_and(|it| extensions().any(|known| it.eq_ignore_ascii_case(known)))
    };
    files::list(folder).into_iter().filter(is_map).map(MapSource::File).collect()
}
