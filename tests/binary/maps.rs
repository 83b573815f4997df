//! Naming a map and saying how it is read, on the command line.

use serde_json::json;

use crate::Folder;

#[test]
fn a_legend_flag_overrides_the_file() {
    let folder = Folder::with(&[("a.txt", "legend: o=ermine\n#@.o#\n")]);
    let monsters =
        &folder.run("check a.txt --json --legend o=ram:evade:deaf").json()[0]["monsters"];
    assert_eq!(
        *monsters,
        json!([{"kind": "ram", "at": [3, 0], "stance": "evade", "traits": ["deaf"]}])
    );
    assert_eq!(folder.run("check a.txt --legend o=dragon").code, Some(2));
}

#[test]
fn check_and_solve_read_standard_input() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.feed("check - --json", "#@.>#").json()[0]["format"], "typed");
    assert_eq!(folder.feed("solve - --json", "#@.m#").json(), [json!({"value": 2})]);
}

#[test]
fn a_level_that_cannot_be_read_fails_a_check_and_is_passed_over_in_play() {
    let folder = Folder::with(&[("a.txt", "#@.@#\n\n#@.>#\n")]);
    for (args, code) in
        [("check a.txt", 1), ("bot a.txt", 0), ("bot a.txt --level 1", 1), ("a.txt --level 1", 1)]
    {
        assert_eq!(folder.run(args).code, Some(code), "{args}");
    }
    assert!(folder.run("bot a.txt").error.contains("Map 1 cannot be read"));
}

#[test]
fn with_no_terminal_to_ask_on_an_unknown_glyph_is_a_bad_file() {
    let done = Folder::with(&[("a.txt", "par: 1\n#@.☃#\n")]).run("a.txt");
    assert!(
        done.code == Some(1) && done.error.contains(&format!("--legend {QUOTE}☃=")),
        "{}",
        done.error
    );
}

/// What a printed flag is quoted with, so that it can be pasted into the platform's shell.
const QUOTE: char = if cfg!(windows) { '"' } else { '\'' };
const COINS: &str = "#######\n#P.C.G#\n#C.m.C#\n#######\n";

#[test]
fn with_no_screen_a_guess_is_used_and_printed_as_a_flag() {
    let folder = Folder::with(&[("a.txt", COINS), ("own.txt", "#@.m#")]);
    let flag = &format!("--legend {QUOTE}#=wall .=floor C=loot G=exit P=player m=mastiff{QUOTE}");
    assert!(folder.run("check a.txt").out.contains(flag));
    for command in ["bot", "prove", "solve", "check --ascii", "lab --starts 1"] {
        let done = folder.run(&format!("{command} a.txt"));
        assert!(done.code == Some(0) && done.error.contains(flag), "{command}: {}", done.error);
        assert!(!folder.run(&format!("{command} own.txt")).error.contains("guess"));
    }
    let guesses = |args| folder.run(args).json()[0]["guesses"].clone();
    let unanswered = json!({"#": "wall", ".": "floor", "G": "exit", "P": "player", "m": "mastiff"});
    assert_eq!(guesses("check a.txt --json --legend C=snare"), unanswered);
    assert_eq!(guesses("check own.txt --json"), json!({}));
}

#[test]
fn every_map_of_a_pack_is_proved_and_one_that_cannot_be_read_is_named() {
    let maps = "monsters: 0\n#@>#\n\nname: B\n#@@>#\n\nname: C\nmonsters: 0\n#@#>#\n";
    let folder = Folder::with(&[("a.txt", maps)]);
    let done = folder.run("prove a.txt --json");
    let verdicts: Vec<_> =
        done.json().iter().map(|it| json!([it["level"], it["verdict"]])).collect();
    assert_eq!(verdicts, [json!([1, "won"]), json!([3, "impossible"])]);
    assert!(done.code == Some(1) && done.error.contains("a second player"), "{}", done.error);
    assert!(folder.run("prove a.txt").out.contains("Level 3, C: It cannot be won"));
    assert_eq!(folder.run("prove a.txt --level 3 --json").json().len(), 1);
}

#[test]
fn a_slip_names_what_was_meant() {
    let folder = Folder::with(&[("cellar.txt", "#@.>#")]);
    for (args, meant) in [
        ("chek m.txt", "`quarry check`"),
        ("scroes", "`quarry scores`"),
        ("--fog run", "`run` is a command, so it goes first"),
        ("--fog check cellar.txt", "`check` is a command"),
        ("sheepdgo", "`sheepdog`"),
        ("check celar.txt", "`cellar.txt`"),
    ] {
        let error = folder.run(args).error;
        assert!(error.contains(meant), "{args}: {error}");
    }
}

#[test]
fn check_says_what_the_glyphs_in_its_picture_are_and_what_the_header_sets() {
    let text = "goal: herd\nlegend: 1=goat:stone P=pen L=lock\n#@1.P.Lm.me>#\n";
    let said = Folder::with(&[("a.txt", text)]).run("check a.txt").out;
    let wanted = "shown: g goat:evade:stone, & pen, = lock, m mastiff:chase, e ermine:evade\n";
    assert!(said.contains(&format!("{wanted}goal: herd\n")), "{said}");
}
