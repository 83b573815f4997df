//! Stored files: the released samples, damage of any kind, and the folders' housekeeping.

mod damage;
mod keys;
mod released;
mod replays;
mod settings;
mod slot;

use std::fs;

use tempfile::TempDir;

use super::Home;
use crate::run::{RunKind, Upgrade};

fn empty_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

fn home_with(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, Home) {
    let (folder, home) = empty_home();
    fs::write(home.file(name), bytes).unwrap();
    (folder, home)
}

/// A real file of a released format.
fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
