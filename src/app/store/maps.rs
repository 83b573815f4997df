//! Finding and loading map files.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::answers::{self, Likeness};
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
        self.path().map(fingerprint::of_file)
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
            Self::StandardInput => files::read_from(&mut io::stdin(), 0, MAX_MEBIBYTES),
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
#[derive(Clone)]
pub(crate) struct MapChoice {
    pub source: MapSource,
    /// Counted from 1. Without one, the whole file is meant.
    pub level: Option<usize>,
    pub format: Option<Format>,
    /// Overrides the answers, which override the file's own.
    pub legend: Legend,
    answers: Answers,
    /// What has come through a pipe, which can be read only once.
    piped: Arc<OnceLock<MapFile>>,
}

/// From the legend screen.
#[derive(Clone)]
enum Answers {
    Given(Legend),
    KeptIn(Home),
}

impl MapChoice {
    pub fn whole(source: MapSource) -> Self {
        Self {
            source,
            level: None,
            format: None,
            legend: Legend::default(),
            answers: Answers::Given(Legend::default()),
            piped: Arc::default(),
        }
    }

    /// With the answers that have been kept for the file.
    pub fn recalled(self, home: &Home) -> Self {
        Self { answers: Answers::KeptIn(home.clone()), ..self }
    }

    /// With these answers in place of any others, and of the flag.
    pub fn answered(&self, legend: Legend) -> Self {
        Self { legend: Legend::default(), answers: Answers::Given(legend), ..self.clone() }
    }

    /// Keeps the legend that `file` is read with, for whichever file has its content.
    pub fn remember(&self, file: &MapFile, home: &Home, writer: &BackgroundWriter) {
        let Some(path) = self.source.path() else { return };
        let likeness = Likeness::of(path, file);
        let home = home.clone();
        let legend = file.legend().clone();
        let subject = Subject::of_file("your answers about this map", path);
        writer.write(subject, move || likeness.remember(&home, &legend));
    }

    pub fn at_level(&self, level: usize) -> Self {
        Self { level: Some(level), ..self.clone() }
    }

    pub fn load(&self) -> Result<MapFile, MapError> {
        let mut file = match self.piped.get() {
            Some(file) => file.clone(),
            None => self.source.load(self.format)?,
        };
        if self.source.path().is_some_and(|path| !path.is_file()) {
            self.piped.get_or_init(|| file.clone());
        }
        let mut legend = match (&self.answers, self.source.path()) {
            (Answers::Given(legend), _) => legend.clone(),
            (Answers::KeptIn(home), Some(path)) => answers::recall(home, path, &file),
            (Answers::KeptIn(_), None) => Legend::default(),
        };
        legend.overlay(&self.legend);
        file.set_legend(legend);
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

/// To go by its name.
pub(crate) fn could_be_map(path: &Path) -> bool {
    path.extension().is_some_and(|it| extensions().any(|known| it.eq_ignore_ascii_case(known)))
}

/// The files of a folder that could be maps.
pub(crate) fn in_folder(folder: &Path) -> Vec<MapSource> {
    files::list(folder).into_iter().filter(|it| could_be_map(it)).map(MapSource::File).collect()
}
