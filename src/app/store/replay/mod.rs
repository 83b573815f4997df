//! Recordings. They hold what was seen, so that they still play after the rules change.

mod bounds;
pub(super) mod deeds;
mod frame;
mod header;
mod older;
mod playback;
mod recorder;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use header::Label;
pub(crate) use playback::Replay;
pub(crate) use recorder::Recorder;

use super::{Checked, Home, Unreadable, files};
use crate::sort;

const EXTENSION: &str = "jsonl";
const MAX_MEBIBYTES: u64 = 48;

/// How a recording's name starts.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GameKind {
    Run,
    Map,
}

/// A name for a recording that starts now.
pub(crate) fn fresh_name(kind: GameKind) -> String {
    format!("{kind}-{}", jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f"))
}

/// A name that a file holds must not lead out of the folder.
pub(super) fn check_name(name: &str) -> Checked<()> {
    let is_plain =
        name.len() < 80 && name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
    if is_plain { Ok(()) } else { Err(Unreadable::damaged("the replay's name is wrong")) }
}

pub(crate) fn path(home: &Home, name: &str) -> PathBuf {
    home.replays().join(name).with_extension(EXTENSION)
}

/// Every recording, the most recently played first.
pub(crate) fn list(home: &Home) -> Vec<PathBuf> {
    let mut paths = files::list_of_kind(&home.replays(), EXTENSION);
    sort::by_key(&mut paths, |path| files::stamp(path).map(|(time, _)| time));
    paths.reverse();
    paths
}

/// For when the player asks. A hunt's score and summary stay.
pub(crate) fn delete(path: &Path) -> io::Result<()> {
    files::remove_if_any(path)
}

/// From a recording's first line, without reading the rest.
pub(crate) fn label(path: &Path) -> Option<Label> {
    use io::{BufRead, Read};
    let mut line = Vec::new();
    io::BufReader::new(File::open(path).ok()?.take(4096)).read_until(b'\n', &mut line).ok()?;
    header::Header::parse(&line).ok().map(|header| header.label())
}
