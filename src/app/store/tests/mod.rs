//! Stored files: the released samples, damage of any kind, and the folders' housekeeping.

mod answers;
mod damage;
mod keys;
mod limits;
mod log;
mod older_runs;
mod released;
mod replays;
mod samples;
mod settings;
mod slot;

use std::fs;

use tempfile::TempDir;

use super::results::{self, Log, Results};
use super::{Home, files};
use crate::game::hunt::{Terms, Upgrade};

fn empty_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

fn home_with(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, Home) {
    let (folder, home) = empty_home();
    files::folder_for(&home.file(name)).unwrap();
    fs::write(home.file(name), bytes).unwrap();
    (folder, home)
}

/// What the log and the files of older releases hold, and all that was said of them.
fn results_in(home: &Home) -> (Results, Vec<String>) {
    let mut results = Results::default();
    let mut warnings = Vec::from_iter(Log::of(home).read(|entry| results.add(entry)).unwrap());
    for entry in results::import(home, &results, &mut warnings) {
        results.add(entry);
    }
    (results, warnings)
}

/// The results in a sample that lies in the home folder under `name`.
fn results_of_sample(name: &str, sample_name: &str) -> Results {
    let (_folder, home) = home_with(name, sample(sample_name));
    let (results, warnings) = results_in(&home);
    assert_eq!(warnings, [""; 0]);
    results
}

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

fn sample_names() -> Vec<String> {
    files::list(SAMPLES.as_ref()).iter().map(|path| files::shown_name(path)).collect()
}

/// `save`, of `save-3-offer.json`.
fn kind_of(name: &str) -> &str {
    name.split(['-', '.']).next().unwrap()
}

/// A real file of a released format.
fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn sample_text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}
