//! Stored files: the released samples, damage of any kind, and the folders' housekeeping.

mod answers;
mod damage;
mod keys;
mod limits;
mod log;
mod older_runs;
mod released;
mod replays;
mod settings;
mod slot;

use std::fs;

use tempfile::TempDir;

use super::Home;
use super::results::{self, Log, Results};
use crate::game::hunt::{Terms, Upgrade};

fn empty_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

fn home_with(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, Home) {
    let (folder, home) = empty_home();
    super::files::folder_for(&home.file(name)).unwrap();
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

/// A real file of a released format.
fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
