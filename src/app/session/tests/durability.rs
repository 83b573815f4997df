//! The results as a database: whatever stops a write, each is there once and nothing earlier is gone.

use std::sync::Barrier;

use strum::VariantArray;

use super::*;
use crate::app::store::steps::{Step, sabotage};

/// Each file of results that an older release wrote, and a real sample of it.
const OLDER: [(&str, &str); 4] = [
    ("scores.jsonl", "scores-1.jsonl"),
    ("hunts.json", "hunts-1-won.json"),
    ("progress.json", "progress-1.json"),
    ("records/a.json", "record-1.json"),
];

fn folder_of_an_older_release() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, sample_name) in OLDER {
        written(&folder, name, sample(sample_name));
    }
    folder
}

/// The same, once it has been read into the log.
fn folder_with_a_past() -> TempDir {
    let folder = folder_of_an_older_release();
    assert_eq!(Program::start(folder.path()).flush(), [""; 0]);
    folder
}

/// Checks that the log, with no other file, holds the older results once. Returns a start on it.
#[track_caller]
fn log_alone(folder: &Path) -> (TempDir, Program) {
    let alone = TempDir::new().unwrap();
    written(&alone, "results.jsonl", fs::read(folder.join("results.jsonl")).unwrap());
    let program = Program::start(alone.path());
    let results = program.records.results();
    let trapper = Terms { hunter: Hunter::Trapper, rank: 0, practice: None };
    assert_eq!(results.scores().iter().filter(|it| it.score == 1420).count(), 1);
    assert_eq!((results.wins(trapper), results.has_shown("snare")), (1, true));
    assert!(results.bookmarks().iter().any(|it| it.content.is_none() && it.level == 2));
    for best in [("diagonals".into(), Some(7)), ("pack.txt".into(), Some(1))] {
        assert!(program.bests().contains(&best));
    }
    for (name, sample_name) in OLDER {
        assert_eq!(fs::read(folder.join(name)).unwrap(), sample(sample_name));
    }
    drop(results);
    (alone, program)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else if target.extension().is_none_or(|it| it != "lock") {
            // Windows refuses to read a file that is locked.
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// Has `act` meet each trouble in turn, in a copy of `before`: a stop before each step of any write,
/// each step failing once, and each failing from then on. `check` gets the disk as that left it,
/// and the step that failed.
fn through_every_trouble(
    before: &Path,
    act: impl Fn(&Path) -> Program,
    check: impl Fn(&Path, Option<Step>),
) {
    let mut troubles = vec![(None, usize::MAX)];
    for &step in Step::VARIANTS {
        troubles.extend([(Some(step), 1), (Some(step), usize::MAX)]);
    }
    for (step, length) in troubles {
        for nth in 0.. {
            println!("{step:?} fails from try {nth}, {length} times");
            let folder = TempDir::new().unwrap();
            copy_folder(before, folder.path());
            sabotage::plan(folder.path(), step, nth..length.saturating_add(nth));
            let program = act(folder.path());
            let faults = program.flush();
            // The writer lives on and would try again, so the next start is given a copy.
            let disk = TempDir::new().unwrap();
            copy_folder(folder.path(), disk.path());
            if !sabotage::end(folder.path()) {
                assert!(faults.is_empty() && (step.is_some() || nth >= 4));
                break;
            }
            check(disk.path(), step);
        }
    }
}

/// Goes on with the saved hunt, if there is one, and wins it.
fn win_the_hunt(folder: &Path) -> Program {
    let program = Program::start(folder);
    if let Some(mut session) = program.saved_hunt() {
        assert_eq!(session.walk(1).scene.status, Status::Won);
    }
    program
}

#[test]
fn whatever_befalls_the_end_of_a_hunt_it_has_one_score_its_rank_and_its_summary() {
    let before = folder_with_a_past();
    written(&before, "save.json", about_to_win());
    through_every_trouble(before.path(), win_the_hunt, |disk, step| {
        let program = win_the_hunt(disk);
        assert_eq!(program.flush(), [""; 0]);
        assert!(!program.records.has_saved_hunt(SlotKind::Main));
        let (_alone, program) = log_alone(disk);
        let results = program.records.results();
        assert_eq!((results.scores().len(), results.wins(MASON)), (2, 1));
        // A disk that takes a line of the log, and no new file, has nowhere for a summary.
        assert!(disk.join("replays/run-1.txt").exists() || step == Some(Step::Rename));
        assert_eq!(fs::read_dir(disk.join("endings")).map_or(0, Iterator::count), 0);
    });
}

#[test]
fn whatever_befalls_a_hunt_that_is_replaced_it_is_still_saved_or_has_one_score() {
    let before = folder_with_a_past();
    written(&before, "save.json", about_to_win());
    let win_and_start_another = |folder: &Path| {
        let program = Program::start(folder);
        let slot = program.saved_hunt().unwrap().walk(1).origin.slot().cloned();
        Session::start_hunt(Terms::FIRST, 1, slot, program.services());
        program
    };
    through_every_trouble(before.path(), win_and_start_another, |disk, _| {
        let program = Program::start(disk);
        if let Some(mut session) = program.saved_hunt().filter(|it| it.terms() == Some(MASON)) {
            session.walk(1);
        }
        program.flush();
        assert_eq!(log_alone(disk).1.records.results().wins(MASON), 1);
    });
}

#[test]
fn whatever_befalls_the_win_of_a_map_it_is_kept_or_the_last_move_is_still_to_play() {
    let before = folder_with_a_past();
    let maps = TempDir::new().unwrap();
    let pack = written(&maps, "lanes.txt", corridor("Alder", 3) + &corridor("Birch", 4));
    let program = Program::start(before.path());
    program.open(&pack).walk(2);
    program.flush();
    let win = |folder: &Path| {
        let program = Program::start(folder);
        let mut session = program.open(&pack);
        match session.scene.title.as_str() {
            "Alder" => assert_eq!(session.walk(1).scene.status, Status::Won),
            _ => assert_eq!(session.scene.turn, 0),
        }
        program
    };
    through_every_trouble(before.path(), win, |disk, _| {
        assert_eq!(win(disk).flush(), [""; 0]);
        let (_alone, program) = log_alone(disk);
        assert!(program.bests().contains(&("lanes.txt: Alder".into(), Some(3))));
        assert_eq!((program.bests().len(), &*program.open(&pack).scene.title), (3, "Birch"));
        let first = MapChoice::whole(MapSource::File(pack.clone())).at_level(1);
        assert_eq!(Program::start(disk).open_with(first, Options::default()).scene.turn, 0);
    });
}

#[test]
fn whatever_befalls_the_reading_of_older_files_the_next_start_completes_it() {
    through_every_trouble(folder_of_an_older_release().path(), Program::start, |disk, _| {
        assert_eq!(Program::start(disk).flush(), [""; 0]);
        assert_eq!(log_alone(disk).1.records.results().scores().len(), 1);
    });
}

#[test]
fn a_reading_of_older_files_that_is_torn_anywhere_is_completed() {
    let folder = folder_with_a_past();
    let whole = fs::read(folder.path().join("results.jsonl")).unwrap();
    for length in (0..whole.len()).step_by(23) {
        written(&folder, "results.jsonl", &whole[..length]);
        Program::start(folder.path()).flush();
        assert_eq!(log_alone(folder.path()).1.records.results().scores().len(), 1);
    }
}

#[test]
fn older_files_are_read_once_and_again_when_an_older_release_adds_to_them() {
    let folder = folder_with_a_past();
    let log = || fs::read(folder.path().join("results.jsonl")).unwrap();
    let first = log();
    Program::start(folder.path()).flush();
    assert_eq!(log(), first);
    let scores = ["scores-1.jsonl", "scores-1-hunt.jsonl"].map(sample).concat();
    written(&folder, "scores.jsonl", scores);
    let program = Program::start(folder.path());
    program.flush();
    assert!(program.records.results().scores().len() == 2 && log().starts_with(&first));
}

#[test]
fn copies_that_start_and_win_at_the_same_moment_keep_every_result_once() {
    let maps = TempDir::new().unwrap();
    let paths = [2, 3, 4]
        .map(|steps| (written(&maps, &format!("{steps}.txt"), corridor("", steps)), steps));
    for _ in 0..10 {
        let folder = folder_of_an_older_release();
        written(&folder, "save.json", about_to_win());
        let together = Barrier::new(paths.len() + 1);
        let play = |open: &dyn Fn(&Program) -> Session, steps: usize| {
            together.wait();
            let program = Program::start(folder.path());
            let mut session = open(&program);
            session.walk(steps - 1);
            together.wait();
            session.walk(1);
            assert_eq!(program.flush(), [""; 0]);
        };
        std::thread::scope(|scope| {
            for (path, steps) in &paths {
                scope.spawn(move || play(&|program| program.open(path), *steps));
            }
            play(&|program| program.saved_hunt().unwrap(), 1);
        });
        let (_alone, program) = log_alone(folder.path());
        assert_eq!((program.bests().len(), program.records.warning()), (5, None));
        let results = program.records.results();
        assert_eq!((results.scores().len(), results.wins(MASON)), (2, 1));
    }
}
