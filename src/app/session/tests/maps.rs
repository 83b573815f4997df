use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::app::store::replay::Replay;
use crate::chance::{Stream, dice, seeded_cases};
use crate::game::tests::random_command;
use crate::map::bundled;

/// A home folder, and in it a file of maps.
fn folder_with_maps(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = written(&folder, "map.txt", text);
    (folder, path)
}

fn started_again(program: Program) -> Program {
    assert_eq!(program.flush(), [""; 0]);
    Program::start(program.records.home.maps().parent().unwrap())
}

fn lanes(levels: &[(&str, usize)]) -> String {
    levels.iter().map(|&(name, steps)| corridor(name, steps)).collect()
}

#[test]
fn restarts_are_undone_and_redone_like_moves() {
    let (folder, map) = folder_with_maps(&corridor("Long", 9));
    let mut session = Program::start(folder.path()).open(map);
    session.walk(2).restart();
    session.restart();
    session.walk(1);
    let turns_by = |session: &mut Session, step: fn(&mut Session) -> bool| {
        Vec::from_iter(std::iter::from_fn(|| step(session).then_some(session.scene.turn)))
    };
    assert_eq!(turns_by(&mut session, |it| it.undo().is_ok()), [0, 2, 1, 0]);
    assert_eq!(turns_by(&mut session, |it| it.redo().is_ok()), [1, 2, 0, 1]);
}

#[test]
fn a_half_played_map_resumes_with_its_clues_until_it_is_won() {
    let (folder, map) = folder_with_maps(&corridor("Long", 4));
    let program = Program::start(folder.path());
    program.open(&map).note_help();
    let program = started_again(program);
    program.open(&map).walk(3).restart();
    let program = started_again(program);
    let mut session = program.open(&map);
    assert_eq!((session.scene.turn, session.undo(), session.scene.turn), (0, Ok(()), 3));
    let program = started_again(program);
    program.open(&map).walk(1);
    assert_eq!(program.bests(), [("map.txt".into(), None)]);
    let program = started_again(program);
    program.open(&map).walk(4);
    assert_eq!(started_again(program).bests(), [("map.txt".into(), Some(4))]);
}

#[test]
fn a_clue_counts_from_a_review_and_from_another_copy() {
    let ways_of_helping: [fn(&Program, &Session, &Path); 2] = [
        |program, session, _| {
            let help = session.origin.help().cloned();
            Session::practise(session.game.clone(), help, program.services()).note_help();
        },
        |program, _, map| {
            let other = Program::start(map.parent().unwrap());
            program.flush();
            other.open(map).note_help();
            other.flush();
        },
    ];
    for (help, is_reopened) in ways_of_helping.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (folder, map) = folder_with_maps(&corridor("Long", 4));
        let mut program = Program::start(folder.path());
        let mut session = program.open(&map);
        help(&program, session.walk(1), &map);
        session.walk(1);
        if is_reopened {
            program = started_again(program);
            session = program.open(&map);
        }
        session.walk(2);
        assert_eq!(program.bests(), [("map.txt".into(), None)]);
    }
}

#[test]
fn a_win_that_is_undone_and_redone_has_one_result() {
    let (folder, map) = folder_with_maps(&corridor("Short", 2));
    let program = Program::start(folder.path());
    let mut session = program.open(&map);
    session.walk(2).undo().unwrap();
    session.redo().unwrap();
    session.undo().unwrap();
    session.walk(1);
    program.flush();
    let log = fs::read_to_string(folder.path().join("results.jsonl")).unwrap();
    assert_eq!((session.scene.status, log.matches(r#""turns":2"#).count()), (Status::Won, 1));
}

#[test]
fn a_map_that_was_left_lost_opens_at_its_start_and_an_undo_leads_back() {
    let (folder, map) = folder_with_maps("hearts: 1\n#@..m#\n");
    let program = Program::start(folder.path());
    let mut session = program.open(&map);
    while session.perform(WAIT).is_ok() {}
    let mut resumed = started_again(program).open(&map);
    assert_eq!((resumed.scene.turn, resumed.undo()), (0, Ok(())));
    assert_eq!(resumed.scene, session.scene);
}

#[test]
fn moves_belong_to_the_content_and_the_flags() {
    let (folder, map) = folder_with_maps(&corridor("Long", 9));
    let program = Program::start(folder.path());
    program.open(&map).walk(2);
    assert_eq!(program.open(written(&folder, "moved.txt", corridor("New", 9))).scene.turn, 2);
    assert_eq!(program.open(written(&folder, "longer.txt", corridor("Long", 10))).scene.turn, 0);
    let foggy = Options { fog: true, ..Options::default() };
    assert_eq!(program.open_with(MapChoice::whole(MapSource::File(map)), foggy).scene.turn, 0);
}

#[test]
fn damaged_moves_are_set_aside_and_those_of_a_newer_release_are_left_alone() {
    for (text, is_left) in [("{", false), (r#"{"format":99}"#, true)] {
        let (folder, map) = folder_with_maps(&corridor("Long", 9));
        let program = Program::start(folder.path());
        program.open(&map).walk(2);
        program.flush();
        let kept =
            || fs::read_dir(folder.path().join("halfway")).unwrap().map(|it| it.unwrap().path());
        fs::write(kept().next().unwrap(), text).unwrap();
        assert!(program.open(&map).walk(1).fault.is_some());
        assert_eq!(program.open(&map).scene.turn, u32::from(!is_left));
        assert!(kept().any(|path| fs::read_to_string(path).unwrap() == text));
    }
}

#[test]
fn a_flag_that_changes_a_bundled_map_sets_no_record_and_one_that_does_not_does() {
    let folder = TempDir::new().unwrap();
    let program = Program::start(folder.path());
    let with_legend = |name: &str, legend: &str| {
        let mut choice = MapChoice::whole(MapSource::named(name.as_ref()));
        choice.legend = legend.parse().unwrap();
        program.open_with(choice, Options::default())
    };
    let mut session = with_legend("splash", "m=floor ~=exit");
    session.perform(Deed::Command(Command::Step(Dir::N))).unwrap();
    assert_eq!((session.scene.status, program.bests()), (Status::Won, vec![]));
    assert!(!with_legend("splash", "&=wall").is_altered());
}

#[test]
fn another_seed_alters_a_map_only_if_it_places_monsters() {
    let (folder, map) = folder_with_maps("");
    let program = Program::start(folder.path());
    for (monsters, is_altered) in [(0, false), (1, true)] {
        fs::write(&map, format!("monsters: {monsters}\n#@..........>#")).unwrap();
        let choice = MapChoice::whole(MapSource::File(map.clone()));
        let session = program.open_with(choice, Options { seed: 7, ..Options::default() });
        assert_eq!(session.is_altered(), is_altered);
    }
}

#[test]
fn a_pack_that_is_moved_and_added_to_keeps_its_bests_and_its_place() {
    let (folder, pack) = folder_with_maps(&lanes(&[("Alder", 2), ("Birch", 3)]));
    let program = Program::start(folder.path());
    program.open(&pack).walk(2);
    let program = started_again(program);
    let moved = written(&folder, "2.txt", lanes(&[("Aspen", 5), ("Alder", 2), ("Birch", 3)]));
    let session = program.open(&moved);
    let (pack, level) = session.origin.map().unwrap().in_pack().unwrap();
    assert_eq!((level, pack.levels[1].best(&program.records.results())), (3, Some(2)));
    // A level that has been changed is found by its number.
    fs::write(&moved, lanes(&[("Aspen", 5), ("Alder", 2), ("Beech", 7)])).unwrap();
    assert_eq!(program.open(&moved).scene.title, "Beech");
}

#[test]
fn a_pack_reopens_at_the_bookmark_of_an_older_release() {
    let (folder, pack) = folder_with_maps(&lanes(&[("Alder", 2), ("Birch", 3)]));
    let path = pack.canonicalize().unwrap();
    let record =
        serde_json::json!({"format": 1, "path": path, "legend": "", "bookmark": 2, "best": {}});
    written(&folder, "records/a.json", record.to_string());
    assert_eq!(Program::start(folder.path()).open(&pack).scene.title, "Birch");
}

#[test]
fn a_level_goes_on_when_its_file_is_saved_unless_it_plays_differently() {
    let (folder, pack) = folder_with_maps(&lanes(&[("Alder", 4), ("Birch", 3)]));
    let mut session = Program::start(folder.path()).open(&pack);
    session.walk(2);
    for (levels, title, turn) in [
        (&[("Alder", 4), ("Birch", 8)][..], "Alder", 2),
        (&[("Aspen", 6), ("Alder", 4), ("Birch", 8)], "Alder", 2),
        (&[("Aspen", 6), ("Elm", 4), ("Birch", 8)], "Elm", 2),
        (&[("Aspen", 6), ("Elm", 5), ("Birch", 8)], "Elm", 0),
    ] {
        fs::write(&pack, lanes(levels)).unwrap();
        assert!(session.follow_file().is_some());
        assert_eq!((&*session.scene.title, session.scene.turn), (title, turn));
    }
}

#[test]
fn levels_that_cannot_be_read_are_named_and_passed_over() {
    let bad = "name: Bad\n#@.@#\n\n";
    let text = [bad, &corridor("Alder", 2), bad, &corridor("Birch", 3), bad].concat();
    let (folder, pack) = folder_with_maps(&text);
    let session = Program::start(folder.path()).open(&pack);
    let first = session.origin.map().unwrap();
    let second = first.sequel().unwrap().unwrap();
    assert_eq!((first.in_pack().unwrap().1, second.in_pack().unwrap().1), (2, 4));
    assert!(second.caveat.as_ref().unwrap().contains("Maps 3, 5, 1 cannot be read"));
    assert!(!second.has_sequel());
}

#[test]
fn a_move_after_an_undo_records_only_what_has_changed() {
    let wall = "#".repeat(300) + "\n";
    let (folder, map) = folder_with_maps(&format!("monsters: 0\n#@...#\n{}", wall.repeat(300)));
    let program = Program::start(folder.path());
    let mut session = program.open(map);
    let mut size_after_a_move = || {
        session.walk(2).undo().unwrap();
        program.flush();
        fs::metadata(&replay::list(&program.records.home)[0]).unwrap().len()
    };
    let first = size_after_a_move();
    assert!(first > 90_000 && size_after_a_move() - first < 300);
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn after_any_moves_undos_and_restarts_the_replay_and_the_resumed_map_show_the_same(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let map = &bundled::PUZZLES[dice.random_range(0..bundled::PUZZLES.len())];
        let choice = MapChoice::whole(MapSource::Bundled(map));
        let options = Options { fog: dice.random(), ..Options::default() };
        let folder = TempDir::new().unwrap();
        let program = Program::start(folder.path());
        let mut session = program.open_with(choice.clone(), options);
        for _ in 0..40 {
            match dice.random_range(0..12) {
                0 => session.restart(),
                1..=3 => _ = session.undo(),
                4 => _ = session.redo(),
                _ => {
                    let command = random_command(&session.game.state().world, dice);
                    _ = session.perform(Deed::Command(command));
                }
            }
        }
        _ = session.undo();
        let is_new = session.perform(WAIT).is_ok();
        prop_assume!(is_new && session.scene.status == Status::Playing);
        let program = started_again(program);
        let mut resumed = program.open_with(choice, options);
        let scene = session.game.patient().scene();
        prop_assert_eq!(&resumed.game.clone().patient().scene(), &scene);
        prop_assert_eq!(&resumed.log, &session.log);
        prop_assert_eq!(resumed.undo(), Ok(()));

        // Names go by the microsecond, and the times of files may not.
        let latest = replay::list(&program.records.home).into_iter().max().unwrap();
        let mut replay = Replay::open(&latest).unwrap();
        replay.seek(usize::MAX);
        let mut seen = session.scene;
        seen.knowledge.sleepers.clear();
        seen.is_unmarked = false;
        prop_assert_eq!((replay.last(), replay.scene()), (session.history.now(), &seen));
    }
}

#[test]
fn a_clue_is_refused_wherever_fog_could_hide_a_monster() {
    for (row, fog, is_refused) in [
        ("#@.#m>#", false, false),
        ("#@.#m>#", true, true),
        ("#@.#.>#", true, true),
        ("#@..>\"#", true, true),
        ("#@..m>#", true, false),
    ] {
        let (folder, map) = folder_with_maps(&format!("monsters: 0\n{row}\n"));
        let choice = MapChoice::whole(MapSource::File(map));
        let options = Options { fog, ..Options::default() };
        let session = Program::start(folder.path()).open_with(choice, options);
        assert_eq!(session.clue_refusal().is_some(), is_refused, "{row}");
    }
}
