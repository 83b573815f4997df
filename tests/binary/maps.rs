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
    assert_eq!(folder.feed("check - --json", "#A.B#").json()[0]["format"], "start-goal");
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
    let done = Folder::with(&[("a.txt", "#@.☃#\n")]).run("a.txt");
    assert!(done.code == Some(1) && done.error.contains("--legend '☃=wall'"), "{}", done.error);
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
