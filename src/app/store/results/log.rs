//! The file of results. Lines are only ever added to it, and each stands alone.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use super::Entry;
use crate::app::store::files::{self, Stamp};
use crate::app::store::steps::Step;
use crate::app::store::{Home, json_line};

const FILE: &str = "results.jsonl";
const MAX_MEBIBYTES: u64 = 64;
/// How every entry starts. No text inside one can, since its quotes are escaped.
const OPENING: &str = r#"{"format":"#;

#[derive(Clone)]
pub(crate) struct Log {
    path: PathBuf,
    lock: PathBuf,
}

impl Log {
    pub fn of(home: &Home) -> Self {
        Self { path: home.file(FILE), lock: home.file("results.lock") }
    }

    pub fn stamp(&self) -> Option<Stamp> {
        files::stamp(&self.path)
    }

    /// Hands over each entry in order, and returns a warning if any line had to be passed over.
    pub fn read(&self, mut take: impl FnMut(Entry)) -> io::Result<Option<String>> {
        let bytes = files::read_if_any(&self.path, MAX_MEBIBYTES).map_err(named)?;
        let bytes = bytes.unwrap_or_default();
        let text = encoding_rs::UTF_8.decode_without_bom_handling(&bytes).0;
        let mut warning = None;
        for (number, line) in (1..).zip(text.lines()) {
            if let Ok(entry) = Entry::parse(line) {
                take(entry);
                continue;
            }
            for piece in pieces(line) {
                match Entry::parse(piece) {
                    Ok(entry) => take(entry),
                    Err(why) if warning.is_none() => {
                        warning = Some(format!("line {number} of {FILE} is passed over: {why}"));
                    }
                    Err(_) => {}
                }
            }
        }
        Ok(warning)
    }

    /// Adds the entries in one write. After an error it can be called again.
    pub fn append(&self, entries: &[Entry]) -> io::Result<()> {
        let lines: Vec<u8> = entries.iter().flat_map(json_line).collect();
        // On a disk that has no locks, appending alone keeps two copies' lines apart.
        let lock = self.lock().ok();
        let mut file = files::open_log(&self.path).map_err(named)?;
        let length = file.metadata()?.len();
        files::ensure_within(length + lines.len() as u64, MAX_MEBIBYTES).map_err(named)?;
        let written = files::write_through(&mut file, &self.path, &lines);
        if written.is_err() && lock.is_some() {
            _ = files::cut_back(&self.path, length);
        }
        written
    }

    /// It is a file of its own because on Windows a lock would keep readers out of the log.
    fn lock(&self) -> io::Result<File> {
        Step::Lock.take(&self.lock, || {
            files::folder_for(&self.lock)?;
            files::ensure_plain(&self.lock)?;
            let file = File::create(&self.lock).or_else(|_| File::open(&self.lock))?;
            file.lock()?;
            Ok(file)
        })
    }
}

/// The error, with the file's name in it once.
fn named(error: io::Error) -> io::Error {
    let cause = error.to_string();
    if cause.contains(FILE) { error } else { io::Error::other(format!("{FILE}: {cause}")) }
}

/// A line holds several entries where a log that had no last line end was joined to another.
fn pieces(line: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in line.match_indices(OPENING).map(|(at, _)| at).chain([line.len()]) {
        let piece = line[start..end].trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if !piece.is_empty() {
            pieces.push(piece);
        }
        start = end;
    }
    pieces
}
