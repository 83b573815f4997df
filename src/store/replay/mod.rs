//! Recordings. They hold what was seen, so that they still play after the rules change.

mod deeds;
mod playback;
mod restore;
mod schema;
mod terms;
mod worded;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(crate) use playback::Replay;

use super::{Home, files, json_line};
use crate::game::{Deed, Message, Outset, Scene};

const EXTENSION: &str = "jsonl";
const MAX_MEBIBYTES: u64 = 48;
/// Each kind of game keeps this many of the latest recordings, or as many as fit in this many bytes.
const KEPT: (usize, u64) = (100, 64 << 20);

/// Kept apart so that many short games on maps cannot crowd out the runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    Run,
    Map,
}

/// A name for a recording that starts now.
pub(crate) fn fresh_name(kind: GameKind) -> String {
    format!("{kind}-{}", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f"))
}

pub(crate) fn path(home: &Home, name: &str) -> PathBuf {
    home.replays().join(name).with_extension(EXTENSION)
}

/// Every recording, the most recently played first.
pub(crate) fn list(home: &Home) -> Vec<PathBuf> {
    let mut paths = files::list(&home.replays());
    paths.retain(|path| path.extension().is_some_and(|it| it == EXTENSION));
    paths.sort_by_cached_key(|path| files::stamp(path).map(|(time, _)| time));
    paths.reverse();
    paths
}

/// The title in a recording's first line, without reading the rest.
pub(crate) fn title(path: &Path) -> Option<String> {
    use io::{BufRead, Read};
    let mut line = Vec::new();
    io::BufReader::new(File::open(path).ok()?.take(4096)).read_until(b'\n', &mut line).ok()?;
    schema::Header::parse(&line).ok().map(|header| header.caption())
}

/// Appends frames to a recording. It makes no file until there is a frame to write.
pub(crate) struct Recorder {
    path: PathBuf,
    /// The folder that it takes its turn in, and its name there.
    shelf: Option<(Home, String)>,
    header: schema::Header,
    /// For the first frame.
    outset: Option<Outset>,
    file: Option<File>,
    /// What the file last showed. Without it the next frame is written whole.
    shown: Option<Scene>,
    /// How long the file was before each frame, or `None` if that one was not written.
    starts: Vec<Option<u64>>,
}

impl Recorder {
    pub fn new(home: &Home, name: &str, title: &str, seed: u64) -> Self {
        Self { shelf: Some((home.clone(), name.into())), ..Self::at(path(home, name), title, seed) }
    }

    /// For a file of the user's choosing, which is no part of the replays' folder.
    pub fn at(path: PathBuf, title: &str, seed: u64) -> Self {
        let header = schema::Header::new(title, seed);
        Self {
            path,
            shelf: None,
            header,
            outset: None,
            file: None,
            shown: None,
            starts: Vec::new(),
        }
    }

    pub fn starting_from(self, outset: Option<Outset>) -> Self {
        Self { outset, ..self }
    }

    pub fn record(&mut self, deed: Option<Deed>, scene: Scene, said: &[Message]) -> io::Result<()> {
        // Both are put back only on success, so that after a failure the file starts cleanly.
        let (file, shown) = (self.file.take(), self.shown.take());
        self.starts.push(None);
        let mut file = file.map_or_else(|| self.open(), Ok)?;
        let start = file.metadata()?.len();
        self.starts.last_mut().into_iter().for_each(|it| *it = Some(start));
        let setup = self.outset.take().as_ref().map(deeds::Setup::of);
        let frame = json_line(&schema::Frame {
            setup,
            ..schema::Frame::between(shown.as_ref(), &scene, deed, said)
        });
        if start + frame.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(io::Error::other(format!(
                "it has reached its limit of {MAX_MEBIBYTES} MiB"
            )));
        }
        file.write_all(&frame)?;
        (self.file, self.shown) = (Some(file), Some(scene));
        Ok(())
    }

    /// Cuts off the latest frame, so that the recording is of the line that stood.
    pub fn take_back(&mut self) -> io::Result<()> {
        let Some(start) = self.starts.pop().flatten() else { return Ok(()) };
        self.shown = None;
        File::options().write(true).open(&self.path)?.set_len(start)
    }

    fn open(&self) -> io::Result<File> {
        let mut file = files::open_log(&self.path)?;
        if file.metadata()?.len() == 0 {
            file.write_all(&json_line(&self.header))?;
            self.prune();
        }
        Ok(file)
    }

    /// Removes the oldest recordings of this one's kind, and their summaries.
    fn prune(&self) {
        let Some((home, name)) = &self.shelf else { return };
        let kind = name.split_inclusive('-').next().unwrap_or_default();
        let mut bytes = 0;
        for (newer, path) in list(home).iter().filter(|it| files::name_starts(it, kind)).enumerate()
        {
            bytes += files::stamp(path).map_or(0, |(_, size)| size);
            if (newer >= KEPT.0 || bytes > KEPT.1) && !files::name_starts(path, name) {
                _ = fs::remove_file(path);
                _ = fs::remove_file(path.with_extension("txt"));
            }
        }
    }
}
