use super::*;
use crate::app::store::results::{Entry, EntryId, Fact, MapId, MapWin};
use crate::game::hunt::{Hunter, Terms};

fn win(name: &str, turns: Option<u32>) -> Entry {
    Entry::new(EntryId::fresh(), Fact::Map(MapWin { name: name.into(), content: None, turns }))
}

fn read(log: impl AsRef<[u8]>) -> (Results, Vec<String>) {
    results_in(&home_with("results.jsonl", log).1)
}

fn log_of(entries: &[Entry]) -> Vec<u8> {
    let (_folder, home) = empty_home();
    Log::of(&home).append(entries).unwrap();
    fs::read(home.file("results.jsonl")).unwrap()
}

#[test]
fn a_torn_line_costs_only_itself_whether_a_result_or_another_log_follows() {
    let first = log_of(&[win("whole", Some(1))]);
    let torn = log_of(&[win("törn", Some(2))]);
    let later = [win("later", Some(3))];
    for length in 0..torn.len() {
        let cut = [&first, &torn[..length]].concat();
        let (_folder, home) = home_with("results.jsonl", &cut);
        Log::of(&home).append(&later).unwrap();
        for (results, warnings) in [results_in(&home), read([cut, log_of(&later)].concat())] {
            let lacks_only_its_end = length == torn.len() - 1;
            assert_eq!(results.maps().count(), 2 + usize::from(lacks_only_its_end), "{length}");
            assert_eq!(warnings.is_empty(), length == 0 || lacks_only_its_end);
        }
    }
}

#[test]
fn logs_that_are_joined_count_each_game_once_as_any_editor_saves_them() {
    let mine = sample_text("results-1.jsonl");
    let alone = read(&mine).0;
    let theirs = String::from_utf8(log_of(&[win("diagonals", Some(5))])).unwrap();
    let as_on_windows = format!("\u{feff}{}", mine.replace('\n', "\r\n"));
    let (results, warnings) = read([&mine, &theirs, "\n", &as_on_windows].concat());
    assert_eq!((results.scores(), warnings), (alone.scores(), vec![]));
    assert_eq!(results.best(&MapId::named("diagonals")), Some(5));
    for &hunter in <Hunter as crate::text::Named>::ALL {
        let terms = Terms { hunter, rank: 0, practice: None };
        assert_eq!(results.wins(terms), alone.wins(terms));
    }
}

#[test]
fn a_win_with_clues_never_takes_the_place_of_a_best() {
    let wins = [win("a", None), win("a", Some(9)), win("a", Some(12)), win("a", None)];
    assert_eq!(read(log_of(&wins)).0.best(&MapId::named("a")), Some(9));
}

#[test]
fn a_line_of_a_newer_release_is_passed_over_and_stays() {
    let newer = "{\"format\":2,\"anything\":true}\n";
    let (_folder, home) = home_with("results.jsonl", newer);
    Log::of(&home).append(&[win("a", None)]).unwrap();
    let (results, warnings) = results_in(&home);
    assert!(results.maps().count() == 1 && warnings[0].contains("newer release"));
    assert!(fs::read_to_string(home.file("results.jsonl")).unwrap().starts_with(newer));
}

#[test]
fn a_score_that_could_put_words_into_a_command_or_a_path_is_passed_over() {
    let older = sample_text("scores-1-hunt.jsonl");
    let logged = format!(r#"{{"format":1,"id":"a","fact":{{"run":{}}}}}"#, older.trim());
    for (name, line) in [("scores.jsonl", older), ("results.jsonl", logged)] {
        assert_eq!(results_in(&home_with(name, &line).1).0.scores().len(), 1);
        for (good, bad) in [(r#""12""#, r#""1; echo X""#), ("trapper", "$(x)"), ("run-", "../")] {
            let (results, warnings) = results_in(&home_with(name, line.replace(good, bad)).1);
            assert_eq!((results.scores().len(), warnings.len()), (0, 1), "{name}: {bad}");
        }
    }
}

#[test]
fn a_win_that_an_older_release_both_scored_and_counted_is_one_win() {
    let lost = sample_text("scores-1-hunt.jsonl");
    let won = lost.replace("false", "true").replace(r#""rank":3"#, r#""rank":0"#);
    let (_folder, home) = home_with("hunts.json", sample("hunts-1-won.json"));
    // The same hunt was scored twice alike, and once with another end.
    fs::write(home.file("scores.jsonl"), [&won, &won, &lost].map(String::as_str).concat()).unwrap();
    let results = results_in(&home).0;
    let terms = Terms { hunter: Hunter::Trapper, rank: 0, practice: None };
    assert_eq!((results.scores().len(), results.wins(terms)), (2, 1));
}
