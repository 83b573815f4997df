use super::*;
use crate::content::Place;

fn folder_about_to_win() -> TempDir {
    let folder = TempDir::new().unwrap();
    written(&folder, "save.json", about_to_win());
    folder
}

#[test]
fn a_save_of_any_format_that_is_put_back_after_its_hunt_has_ended_is_finished() {
    for name in ["save-1.json", "save-2.json", "save-3.json"] {
        let folder = TempDir::new().unwrap();
        written(&folder, "save.json", sample(name));
        let program = Program::start(folder.path());
        program.saved_hunt().unwrap().abandon().unwrap();
        program.flush();
        assert!(!folder.path().join("save.json").exists());
        written(&folder, "save.json", sample(name));
        let program = Program::start(folder.path());
        assert!(!program.records.has_saved_hunt(SlotKind::Main) && program.saved_hunt().is_none());
        assert_eq!(program.records.results().scores().len(), 1);
    }
}

#[test]
fn a_save_whose_hunt_an_older_release_has_scored_is_finished() {
    let folder = TempDir::new().unwrap();
    written(&folder, "save.json", sample("save-2.json"));
    assert!(Program::start(folder.path()).records.has_saved_hunt(SlotKind::Main));
    written(&folder, "scores.jsonl", sample("scores-1-hunt.jsonl"));
    assert!(Program::start(folder.path()).saved_hunt().is_none());
}

#[test]
fn while_the_log_cannot_be_written_the_save_stays_and_the_next_start_writes_the_result() {
    let folder = folder_about_to_win();
    let log = folder.path().join("results.jsonl");
    fs::create_dir(&log).unwrap();
    let program = Program::start(folder.path());
    program.saved_hunt().unwrap().walk(1);
    assert!(program.flush()[0].starts_with("Cannot write the result"));
    assert!(folder.path().join("save.json").exists());
    drop(program);
    fs::remove_dir(&log).unwrap();
    let program = Program::start(folder.path());
    assert_eq!((program.flush(), program.records.results().wins(MASON)), (vec![], 1));
    assert!(log.is_file() && folder.path().join("replays/run-1.txt").exists());
}

#[test]
fn a_damaged_file_of_an_older_release_is_named_once_and_blocks_no_win() {
    for name in ["hunts.json", "progress.json", "scores.jsonl", "records/a.json"] {
        let folder = folder_about_to_win();
        written(&folder, name, "{");
        let program = Program::start(folder.path());
        assert!(program.notices[0].contains("damaged"), "{:?}", program.notices);
        program.saved_hunt().unwrap().walk(1);
        program.flush();
        let program = Program::start(folder.path());
        assert_eq!(program.records.results().open_rank(Hunter::Mason), 1);
        assert_eq!(program.notices, [""; 0]);
    }
}

#[test]
fn a_hunt_that_another_copy_has_ended_meanwhile_is_finished_here_too() {
    let folder = folder_about_to_win();
    let idle = Program::start(folder.path());
    let other = Program::start(folder.path());
    other.saved_hunt().unwrap().walk(1);
    other.flush();
    written(&folder, "save.json", about_to_win());
    assert!(idle.saved_hunt().is_none());
}

/// A hunt that is left after two turns, and in which waiting is soon fatal.
fn folder_with_a_hunt_begun() -> TempDir {
    let folder = TempDir::new().unwrap();
    let program = Program::start(folder.path());
    let (slot, _) = program.records.open_slot(SlotKind::Main).unwrap();
    let terms = Terms { hunter: Hunter::Trapper, rank: 3, practice: None };
    let mut session = Session::start_hunt(terms, 12, Some(slot), program.services());
    for _ in 0..2 {
        session.perform(WAIT).unwrap();
    }
    program.flush();
    folder
}

/// Resumes the hunt and waits to the death, and returns the turn that its history begins with.
fn first_turn_to_review(folder: &TempDir) -> u32 {
    let program = Program::start(folder.path());
    let mut session = program.saved_hunt().unwrap();
    while session.perform(WAIT).is_ok() {}
    let turn_at = |moment| session.history.game_at(moment, &session.game).state().world.turn();
    let first = turn_at(0);
    assert!((0..=session.history.now()).map(turn_at).eq(first..=session.scene.turn));
    first
}

#[test]
fn a_review_reaches_back_past_a_resume_and_leaves_out_moves_that_a_crash_lost() {
    let folder = folder_with_a_hunt_begun();
    let play_once = |deed| {
        let program = Program::start(folder.path());
        program.saved_hunt().unwrap().perform(deed).unwrap();
        program.flush();
    };
    let save = fs::read(folder.path().join("save.json")).unwrap();
    play_once(Deed::Command(Command::Flip));
    written(&folder, "save.json", save);
    play_once(WAIT);
    assert_eq!(first_turn_to_review(&folder), 0);
}

#[test]
fn a_review_starts_at_the_resume_if_the_recording_leads_elsewhere() {
    let folder = folder_with_a_hunt_begun();
    let recording = &replay::list(&Home::at(folder.path().into()))[0];
    let text = fs::read_to_string(recording).unwrap();
    fs::write(recording, text.replacen(r#""command":"wait""#, r#""command":"step n""#, 1)).unwrap();
    assert_eq!(first_turn_to_review(&folder), 2);
}

#[test]
fn a_place_is_seen_as_soon_as_a_hunt_comes_to_it() {
    let folder = folder_with_a_hunt_begun();
    let first = Route::drawn(12).place_at(1);
    let program = Program::start(folder.path());
    assert_eq!(program.records.places_seen(), [first].into());
    written(&folder, "save.json", sample("save-3-offer.json"));
    let mut session = program.saved_hunt().unwrap();
    session.perform(Deed::Command(Command::Choose(0))).unwrap();
    program.flush();
    let seen = Program::start(folder.path()).records.places_seen();
    assert_eq!(seen, [first, session.scene.place.unwrap()].into());
}

#[test]
fn the_practice_of_a_place_writes_nothing() {
    let folder = TempDir::new().unwrap();
    let program = Program::start(folder.path());
    let terms = Terms { practice: Some(Place::Sump), ..MASON };
    let mut session = Session::start_hunt(terms, 1, None, program.services());
    while session.perform(WAIT).is_ok() {}
    assert_eq!((session.terms(), session.score()), (Some(terms), None));
    assert_eq!((program.flush(), folder.path().read_dir().unwrap().count()), (vec![], 0));
}

#[test]
fn a_shared_line_names_the_rules() {
    let folder = folder_about_to_win();
    let program = Program::start(folder.path());
    let line = program.saved_hunt().unwrap().walk(1).score().unwrap().boast();
    assert!(line.ends_with("(rules 3). Try it: quarry run --hunter mason --rank 0 --seed 3"));
}
