//! A file that is past its limit is refused by its size, and the refusal names the limit.

use super::*;
use crate::app::store::replay::Replay;
use crate::app::store::results::{Entry, EntryId, Fact};
use crate::app::store::save::{Slot, SlotKind};
use crate::app::store::settings::Settings;

/// The file has a size but no bytes, so it takes no room.
fn home_with_too_large(name: &str, mebibytes: u64) -> (TempDir, Home) {
    let (folder, home) = home_with(name, "");
    fs::File::create(home.file(name)).unwrap().set_len((mebibytes << 20) + 1).unwrap();
    (folder, home)
}

#[track_caller]
fn names_the_limit(refusal: impl ToString, mebibytes: u64) {
    let refusal = refusal.to_string();
    assert!(refusal.contains(&format!("over the limit of {mebibytes} MiB")), "{refusal}");
}

#[test]
fn the_log() {
    let (_folder, home) = home_with_too_large("results.jsonl", 64);
    let log = Log::of(&home);
    names_the_limit(log.read(drop).unwrap_err(), 64);
    names_the_limit(log.append(&[Entry::new(EntryId::fresh(), Fact::Imported)]).unwrap_err(), 64);
}

#[test]
fn an_older_file_of_scores() {
    names_the_limit(&results_in(&home_with_too_large("scores.jsonl", 64).1).1[0], 64);
}

#[test]
fn a_save() {
    let (_folder, home) = home_with_too_large("save.json", 4);
    names_the_limit(&Slot::open(&home, SlotKind::Main).unwrap().1.notices[0], 4);
    assert!(home.file("save.damaged-1.json").exists());
}

#[test]
fn a_replay() {
    let (_folder, home) = home_with_too_large("a.jsonl", 48);
    names_the_limit(Replay::open(&home.file("a.jsonl")).err().unwrap(), 48);
}

#[test]
fn the_settings() {
    names_the_limit(&Settings::load(&home_with_too_large("settings.toml", 1).1).1[0], 1);
}
