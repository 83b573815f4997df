//! Recordings. They hold what was seen, so that they still play after the rules change.

mod deeds;
mod playback;
mod recorder;
mod restore;
mod schema;
mod terms;
mod worded;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use playback::Replay;
pub(crate) use recorder::Recorder;

use super::{Home, files};

const EXTENSION: &str = "jsonl";
const MAX_MEBIBYTES: u64 = 48;
/// Each kind of game keeps its latest recordings, up to both of these limits.
const MOST_KEPT: usize = 100;
const MOST_BYTES_KEPT: u64 = 64 << 20;

/// Kept apart so that many short games on maps cannot crowd out the runs.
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

/// Removes the oldest recordings of the same kind as `name`, and their summaries.
fn prune(home: &Home, name: &str) {
    let kind = name.split_inclusive('-').next().unwrap_or_default();
    let mut bytes = 0;
    for (newer, path) in list(home).iter().filter(|it| files::name_starts(it, kind)).enumerate() {
        bytes += files::stamp(path).map_or(0, |(_, size)| size);
        if (newer >= MOST_KEPT || bytes > MOST_BYTES_KEPT) && !files::name_starts(path, name) {
            _ = fs::remove_file(path);
            _ = fs::remove_file(path.with_extension("txt"));
        }
    }
}

/// The title in a recording's first line, without reading the rest.
pub(crate) fn title(path: &Path) -> Option<String> {
    use io::{BufRead, Read};
    let mut line = Vec::new();
    io::BufReader::new(File::open(path).ok()?.take(4096)).read_until(b'\n', &mut line).ok()?;
    schema::Header::parse(&line).ok().map(|header| header.caption())
}
