//! The commands that print, and their exit codes.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::{BINARY, Folder};

const YARD: &str =
    "name: Yard\n\n###########\n#@..#...m.#\n#.$.#.~~..#\n#......e.>#\n###########\n";

#[test]
fn check_prints_the_documented_json() {
    let expected = json!({"format": "typed", "width": 11, "height": 5, "start": [1, 1], "reachable": 23,
        "monsters": [{"kind": "mastiff", "at": [8, 1]}, {"kind": "ermine", "at": [7, 3]}], "notes": [],
        "guesses": {}});
    assert_eq!(Folder::with(&[("a.txt", YARD)]).run("check a.txt --json").json(), [expected]);
}

#[test]
fn check_goes_on_after_a_bad_file_and_points_at_the_fault() {
    let folder = Folder::with(&[("bad.txt", "#####\n#@.@#\n#####\n"), ("good.txt", "#@.x#$#\n")]);
    let done = folder.run("check bad.txt missing.txt good.txt");
    assert_eq!(done.code, Some(1));
    for said in ["bad.txt:2:4", "2 | #@.@#\n  |    ^", "a second player", "missing.txt"] {
        assert!(done.error.contains(said), "{}", done.error);
    }
    for said in ["#@.m#$#", "note: the loot at [5, 0] cannot be reached"] {
        assert!(done.out.contains(said), "{}", done.out);
    }
}

#[test]
fn any_format_converts_to_typed() {
    let folder = Folder::with(&[("a.lay", "%%%%%%\n%P .G%\n%%%%%%\n")]);
    assert_eq!(folder.run("check a.lay --ascii").out, "######\n#@.$m#\n######\n");
}

#[test]
fn a_bad_map_is_exit_1_and_bad_usage_or_no_terminal_is_exit_2() {
    let folder = Folder::with(&[("a.txt", YARD)]);
    let cases = [
        ("nowhere.txt", 1, "no such file"),
        ("a.txt --level 2", 1, "no level 2"),
        ("a.txt --monsters 999", 1, "cannot add 999"),
        ("replay", 1, "no replay yet"),
        ("replay a.txt", 1, "damaged"),
        ("a.txt", 2, "terminal"),
        ("run", 2, "terminal"),
        ("edit a.txt", 2, "terminal"),
        ("a.txt --mind clever", 2, "perfect"),
        ("run --seed 1 --daily", 2, "--daily"),
        ("bot", 2, "MAP"),
    ];
    for (args, code, said) in cases {
        let done = folder.run(args);
        assert!(
            done.code == Some(code) && done.error.contains(said) && done.out.is_empty(),
            "{args}: {}",
            done.error
        );
    }
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn no_escape_code_in_a_file_or_its_name_is_printed() {
    let folder = Folder::with(&[
        ("a\x1b[2J.txt", "name: \x1b[2J\n\n#@.>#\n"),
        ("b\x1b[2J.txt", "#@\x1b[2J@#\n"),
    ]);
    for args in [
        "check a\x1b[2J.txt b\x1b[2J.txt c\x1b[2J",
        "check --ascii a\x1b[2J.txt",
        "a b\x1b[2J",
        "replay \x1b[2J",
    ] {
        let done = folder.run(args);
        let said = done.out + &done.error;
        assert!(!said.is_empty() && !said.contains('\x1b'), "{said:?}");
    }
}

#[test]
fn a_closed_pipe_ends_any_output_quietly() {
    let folder = Folder::with(&[]);
    for args in [
        "--help",
        "man",
        "completions zsh",
        "check catacombs",
        "bot maze",
        "scores",
        "arena --trials 9",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).env("QUARRY_HOME", folder.0.path()).stdin(Stdio::null());
        let done = command.stdout(writer).output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[test]
fn a_stored_replay_exports_as_a_cast_that_ends_on_its_last_frame() {
    let folder = Folder::with(&[("old.jsonl", include_str!("../formats/replay-1.jsonl"))]);
    assert_eq!(folder.run("replay old.jsonl --cast old.jsonl").code, Some(1));
    assert_eq!(folder.run("replay old.jsonl --cast game.cast").code, Some(0));
    let cast = std::fs::read_to_string(folder.0.path().join("game.cast")).unwrap();
    let lines: Vec<serde_json::Value> =
        cast.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(
        [&lines[0]["version"], &lines[0]["width"], &lines[1][1]],
        [&json!(2), &json!(80), &json!("o")]
    );
    let mut screen = vt100::Parser::default();
    for line in &lines[1..] {
        screen.process(line[2].as_str().unwrap().as_bytes());
    }
    assert!(screen.screen().contents().contains("♡ ♡ ♡"), "{}", screen.screen().contents());
}
