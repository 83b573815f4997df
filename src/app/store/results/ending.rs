//! The end of a game, on its way to the log.
//!
//! It is first set down in a file of its own, which is removed last. Whatever stops the steps
//! between, the next start finds that file and takes them again.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::{Entry, Fact, Log, Results};
use crate::app::store::{Home, Subject};
use crate::app::store::{files, fingerprint, json_line, parse_versioned, replay};

const FORMAT: u64 = 1;
const FOLDER: &str = "endings";
const MAX_MEBIBYTES: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Schema {
    format: u64,
    /// The result comes first.
    entries: Vec<Entry>,
    /// Of a hunt.
    summary: Option<String>,
}

pub(crate) struct Ending {
    schema: Schema,
    home: Home,
    path: PathBuf,
    is_set_down: AtomicBool,
    is_logged: AtomicBool,
}

impl Ending {
    pub fn new(home: &Home, entries: Vec<Entry>, summary: Option<String>) -> Self {
        let schema = Schema { format: FORMAT, entries, summary };
        let name = fingerprint::of_bytes(&json_line(&schema));
        let path = home.file(FOLDER).join(name + ".json");
        Self {
            schema,
            home: home.clone(),
            path,
            is_set_down: false.into(),
            is_logged: false.into(),
        }
    }

    /// Those that an earlier start left unsettled.
    pub fn left_in(home: &Home, notices: &mut Vec<String>) -> Vec<Self> {
        let mut endings = Vec::new();
        for path in files::list_of_kind(&home.file(FOLDER), "json") {
            match read(&path) {
                Ok(None) => {}
                Ok(Some(schema)) => endings.push(Self {
                    is_set_down: true.into(),
                    is_logged: false.into(),
                    schema,
                    home: home.clone(),
                    path,
                }),
                Err(error) => notices.push(format!("Cannot read a game's result: {error}.")),
            }
        }
        endings
    }

    /// `logged` is what the log holds, which may be this already.
    pub fn compare_with(&self, logged: &Results) {
        self.is_logged.store(logged.has_all(self.entries()), Ordering::Relaxed);
    }

    pub fn entries(&self) -> &[Entry] {
        &self.schema.entries
    }

    pub fn subject(&self) -> Subject {
        Subject::of_file("the result", &self.path)
    }

    pub fn is_logged(&self) -> bool {
        self.is_logged.load(Ordering::Relaxed)
    }

    /// Succeeds once the result is on the disk in either place, so that its save may be replaced.
    pub fn secure(&self) -> io::Result<()> {
        if !self.is_logged() && !self.is_set_down.load(Ordering::Relaxed) {
            files::replace(&self.path, &json_line(&self.schema))?;
            self.is_set_down.store(true, Ordering::Relaxed);
        }
        Ok(())
    }

    /// Writes the result and the summary. After an error it can be called again.
    pub fn settle(&self) -> io::Result<()> {
        if !self.is_logged() {
            // The log may take a line though its folder takes no file.
            _ = self.secure();
            if let Err(error) = Log::of(&self.home).append(self.entries()) {
                let is_safe = self.is_set_down.load(Ordering::Relaxed);
                let fate =
                    if is_safe { "is kept aside until it can be" } else { "is lost if you quit" };
                return Err(io::Error::new(error.kind(), format!("{error}; it {fate}")));
            }
            self.is_logged.store(true, Ordering::Relaxed);
        }
        if let Some(Entry { fact: Fact::Hunt(score), .. }) = self.entries().first()
            && let Some(summary) = &self.schema.summary
        {
            let path = replay::path(&self.home, &score.replay).with_extension("txt");
            files::replace(&path, summary.as_bytes()).map_err(|error| {
                io::Error::other(format!("it is in your scores, but has no summary: {error}"))
            })?;
        }
        files::remove_if_any(&self.path)
    }
}

fn read(path: &Path) -> io::Result<Option<Schema>> {
    files::read_or_set_aside(path, MAX_MEBIBYTES, |bytes| {
        let schema: Schema = parse_versioned(bytes, FORMAT)?;
        schema.entries.iter().try_for_each(Entry::check)?;
        Ok(schema)
    })
}
