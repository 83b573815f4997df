//! `prove`, `puzzle`, and undo in the bot.

use serde_json::json;

use crate::Folder;

const CORRIDOR: (&str, &str) =
    ("map.txt", "hearts: 1\nflips: 1\npar: 9\n\n######\n#@..b#\n######\n");

#[test]
fn a_proof_is_a_line_that_the_bot_wins_by() {
    let folder = Folder::with(&[CORRIDOR]);
    let proof = &folder.feed("prove - --json", CORRIDOR.1).json()[0];
    assert_eq!(
        [&proof["verdict"], &proof["turns"], &proof["shortest"]],
        [&json!("won"), &json!(2), &json!(true)]
    );
    let line: String =
        proof["line"].as_array().unwrap().iter().map(|it| format!("{it}\n")).collect();
    assert_eq!(folder.feed("bot map.txt", line).json().last().unwrap()["status"], "won");
}

#[test]
fn the_other_verdicts_are_no_failure() {
    let folder = Folder::with(&[CORRIDOR, ("shut.txt", "#####\n#@#b#\n#####\n")]);
    for (args, verdict) in
        [("prove shut.txt --json", "impossible"), ("prove map.txt --json --budget 0", "unknown")]
    {
        let done = folder.run(args);
        assert_eq!((done.json(), done.code), (vec![json!({ "verdict": verdict })], Some(0)));
    }
}

#[test]
fn check_warns_of_a_wrong_par() {
    let notes = &Folder::with(&[CORRIDOR]).run("check map.txt --json").json()[0]["notes"];
    assert_eq!(notes, &json!(["par is 9, but the shortest win takes 2 turns"]));
}

#[test]
fn a_printed_puzzle_is_a_map_with_a_true_par() {
    let folder = Folder::with(&[]);
    let text = folder.run("puzzle --seed 4 --grade easy --print").out;
    let proof = &folder.feed("prove - --json", text.clone()).json()[0];
    assert!(text.contains(&format!("par: {}\n", proof["turns"])), "{text}");
}

#[test]
fn the_bot_undoes_past_the_end_of_a_map_but_not_in_a_hunt() {
    let orders = |deeds: &str| {
        String::from_iter(deeds.split(' ').map(|it| format!("{{\"do\":\"{it}\"}}\n")))
    };
    let folder = Folder::with(&[CORRIDOR]);
    let replies = folder.feed("bot map.txt", orders("undo wait wait wait undo redo redo")).json();
    assert_eq!(
        (&replies[1]["error"], &replies[4]["status"]),
        (&json!("there is nothing to undo"), &json!("lost"))
    );
    assert_eq!(
        (&replies[5], &replies[6], replies[7].get("turn")),
        (&replies[3], &replies[4], None)
    );
    assert_eq!(
        folder.feed("bot --run", orders("wait undo")).json()[2]["error"],
        "a hunt has no undo"
    );
}
