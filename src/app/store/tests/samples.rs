//! Whatever is in `tests/formats/` opens whole, so a new sample is tested by existing.

use super::*;
use crate::app::store::answers::Answers;
use crate::app::store::halfway::Halfway;
use crate::app::store::json_line;
use crate::app::store::replay::{Recorder, Replay};
use crate::app::store::results::Ending;
use crate::app::store::save::Saved;
use crate::app::store::settings::Settings;
use crate::app::store::unsaved::Unsaved;
use crate::content::{Blow, Find, Item, Kind, Place, Site, Stance, TaskKind, Terrain, Trait};
use crate::game::hunt::{Hunter, Source, Ware};
use crate::game::{Condition, Game, Tone, Tool};
use crate::grid::Dir;
use crate::map::read::{MapFile, Reading};
use crate::pursuit::Mind;
use crate::text::Named;

const NOTHING: [&str; 0] = [];

#[test]
fn every_sample_opens_whole() {
    for name in &sample_names() {
        // This names the sample if it fails.
        println!("{name}");
        match kind_of(name) {
            "answers" => open_answers(name),
            "ending" => open_ending(name),
            "halfway" => _ = Halfway::decode(&sample(name)).unwrap(),
            "hunts" => open_results("hunts.json", name),
            "map" => open_map(&MapFile::decode(name, &sample(name), None).unwrap()),
            "names" => know_every_name(name),
            "progress" => open_results("progress.json", name),
            "record" => open_results("records/a.json", name),
            "replay" => open_replay(name),
            "results" => open_results("results.jsonl", name),
            "save" => _ = Game::new(Saved::decode(&sample(name)).unwrap().state).scene(),
            "scores" => open_results("scores.jsonl", name),
            "settings" => assert_eq!(Settings::parse(&sample_text(name)).1, NOTHING),
            "unsaved" => open_map(&MapFile::typed(&Unsaved::decode(&sample(name)).unwrap().text)),
            _ => panic!("no test opens {name}"),
        }
    }
}

fn open_answers(name: &str) {
    let stored: serde_json::Value = sample_text(name).parse().unwrap();
    let legend = Answers::decode(&sample(name)).unwrap().legend();
    assert_eq!(legend.entries().count(), stored["entries"].as_array().unwrap().len());
}

fn open_ending(name: &str) {
    let (_folder, home) = home_with("endings/a.json", sample(name));
    let ending = Ending::left_in(&home, &mut Vec::new()).remove(0);
    ending.settle().unwrap();
    assert!(results_in(&home).0.has_all(ending.entries()));
}

fn open_results(file: &str, name: &str) {
    assert!(!results_of_sample(file, name).is_empty());
}

fn open_map(file: &MapFile) {
    let Reading { warnings, guesses, .. } = file.read(1).unwrap();
    assert_eq!(warnings, NOTHING);
    assert!(guesses.all.is_empty());
}

fn open_replay(name: &str) {
    let mut replay = Replay::decode(sample(name)).unwrap();
    replay.seek(usize::MAX);
    let frames = sample_text(name).lines().skip(1).count();
    assert_eq!((replay.is_damaged, replay.position() + 1), (false, frames));
}

/// Files hold these names, so renaming one in the code would orphan them.
fn know_every_name(name: &str) {
    fn knows<T: Named>(name: &str) -> bool {
        T::named(name).is_ok()
    }
    for line in sample_text(name).lines() {
        let (what, names) = line.split_once(": ").unwrap();
        let is_known: fn(&str) -> bool = match what {
            "blow" => knows::<Blow>,
            "call" => knows::<Tool>,
            "chamber" => knows::<Source>,
            "condition" => knows::<Condition>,
            "direction" => knows::<Dir>,
            "find" => |name| Find::all().any(|it| it.name() == name),
            "hunter" => knows::<Hunter>,
            "item" => knows::<Item>,
            "mind" => knows::<Mind>,
            "monster" => knows::<Kind>,
            "place" => knows::<Place>,
            "site" => knows::<Site>,
            "stance" => knows::<Stance>,
            "task" => knows::<TaskKind>,
            // A legend has its name, and a save or a replay its glyph.
            "terrain" => {
                |entry| Terrain::ALL.iter().any(|it| format!("{it}={}", it.glyph()) == entry)
            }
            "tone" => knows::<Tone>,
            "trait" => knows::<Trait>,
            "upgrade" => knows::<Upgrade>,
            "ware" => |name| Ware::all().any(|it| it.name() == name),
            // Only the migrations read these, and `older_runs.rs` gives them each one.
            "ground" | "progress" | "pay" => continue,
            _ => panic!("nothing is called {what}"),
        };
        assert_eq!(names.split(' ').find(|name| !is_known(name)), None);
    }
}

/// Each sample whose name starts with `format` is what `rewrite` makes of it.
#[track_caller]
fn assert_written_again(format: &str, rewrite: fn(Vec<u8>) -> Vec<u8>) {
    let mut names = sample_names();
    names.retain(|name| name.starts_with(format));
    assert!(!names.is_empty(), "{format} has no sample");
    for name in names {
        assert_eq!(
            String::from_utf8(rewrite(sample(&name))).unwrap(),
            sample_text(&name),
            "{name}"
        );
    }
}

/// An older release would drop a field that it does not know, so a new field needs a new format
/// number and a new sample.
#[test]
fn the_samples_of_each_latest_format_are_written_again_as_they_are() {
    assert_written_again("answers-1", |bytes| json_line(&Answers::decode(&bytes).unwrap()));
    assert_written_again("ending-1", ending_again);
    assert_written_again("halfway-1", |bytes| Halfway::decode(&bytes).unwrap().encode());
    assert_written_again("replay-3", replay_again);
    assert_written_again("results-1", log_again);
    assert_written_again("save-3", |bytes| Saved::decode(&bytes).unwrap().encode());
    assert_written_again("unsaved-2", |bytes| json_line(&Unsaved::decode(&bytes).unwrap()));
}

fn ending_again(bytes: Vec<u8>) -> Vec<u8> {
    let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    let summary = stored["summary"].as_str().map(String::from);
    let (_folder, old_home) = home_with("endings/a.json", bytes);
    let entries = Ending::left_in(&old_home, &mut Vec::new())[0].entries().to_vec();
    let (_folder, home) = empty_home();
    Ending::new(&home, entries, summary).secure().unwrap();
    fs::read(&files::list(&home.file("endings"))[0]).unwrap()
}

fn log_again(bytes: Vec<u8>) -> Vec<u8> {
    let (_folder, home) = home_with("results.jsonl", bytes);
    let mut lines = Vec::new();
    Log::of(&home).read(|entry| lines.extend(json_line(&entry))).unwrap();
    lines
}

fn replay_again(bytes: Vec<u8>) -> Vec<u8> {
    // A new header would have the present time, so the frames are added to the old one.
    let header = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap();
    let (_folder, home) = home_with("again.jsonl", header);
    let mut replay = Replay::decode(bytes).unwrap();
    let mut recorder = Recorder::new(home.file("again.jsonl"), "", 0, replay.outset());
    let mut told = 0;
    for frame in 0..=replay.last() {
        replay.seek(frame);
        recorder.add(replay.deed_to(frame), replay.scene().clone(), &replay.log()[told..]);
        told = replay.log().len();
    }
    recorder.write_out().unwrap();
    fs::read(recorder.path()).unwrap()
}
