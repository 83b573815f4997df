//! The bot protocol.

use serde_json::json;

use crate::Folder;

const CORRIDOR: (&str, &str) = ("map.txt", "#########\n#@$....b#\n#########\n");

#[test]
fn each_line_gets_one_reply_and_rows_come_only_when_they_change() {
    let lines = [r#"{"do":"toggle"}"#, r#"{"do":"step","dir":"e"}"#, r#"{"do":"wait"}"#];
    let done = Folder::with(&[CORRIDOR]).feed("bot map.txt", lines.join("\r\n"));
    let [first, toggled, won, over] = &done.json()[..] else { panic!("{}", done.out) };
    assert_eq!(
        (&first["turn"], &first["status"], &first["player"]["at"]),
        (&json!(0), &json!("playing"), &json!([1, 1]))
    );
    assert_eq!(
        first["monsters"],
        json!([{"id": 0, "kind": "golem", "mind": "brick", "at": [7, 1], "stance": "chase"}])
    );
    assert_eq!(
        [&first["rows"][1], &toggled["rows"], &won["rows"][1]],
        [&json!("#.$.....#"), &json!(null), &json!("#.......#")]
    );
    assert_eq!(
        (&toggled["turn"], &toggled["events"]),
        (&json!(0), &json!([{"type": "flipped", "id": 0, "to": "evade"}]))
    );
    assert_eq!(
        (&won["status"], over, done.code),
        (&json!("won"), &json!({"error": "the game is over"}), Some(0))
    );
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let bad: [&[u8]; 9] = [
        b"",
        b"\xff\xfe",
        br#"["wait"]"#,
        br#"{"do":"fly"}"#,
        br#"{"do":"step","dir":"n"}"#,
        br#"{"do":"fire","at":[2147483647,-2147483648]}"#,
        br#"{"do":"travel","at":[2147483647,0]}"#,
        br#"{"do":"dash","dir":"e"}"#,
        br#"{"do":"use","slot":99999999999}"#,
    ];
    let input = [bad.join(&b'\n'), b"\n{\"do\":\"wait\"}\n".into()].concat();
    let replies = Folder::with(&[CORRIDOR]).feed("bot map.txt", input).json();
    assert!(replies[1..=bad.len()].iter().all(|reply| reply["error"].is_string()), "{replies:?}");
    assert_eq!((replies.len(), &replies[bad.len() + 1]["turn"]), (bad.len() + 2, &json!(1)));
}

#[test]
fn a_hunt_keeps_its_whole_seed_and_stores_nothing() {
    let folder = Folder::with(&[]);
    let play =
        || folder.feed("bot --run --seed 18446744073709551615", "{\"do\":\"wait\"}\n".repeat(3));
    let replies = play().json();
    assert_eq!(replies[0]["run"]["seed"], "18446744073709551615");
    assert_eq!((play().json(), folder.0.path().read_dir().unwrap().count()), (replies, 0));
}

#[test]
fn the_flags_apply_to_every_monster() {
    let first = &Folder::with(&[CORRIDOR])
        .run("bot map.txt --monsters 2 --stance EVADE --seed 7")
        .json()[0];
    let stances: Vec<_> =
        first["monsters"].as_array().unwrap().iter().map(|it| &it["stance"]).collect();
    assert_eq!(stances, ["evade"; 3]);
}

#[test]
fn a_map_with_a_hunter_gives_the_charges_and_the_dash() {
    let folder = Folder::with(&[("map.txt", "hunter: tracker\ncharges: 2\n\n#@......b#")]);
    let replies = folder.feed("bot map.txt", r#"{"do":"dash","dir":"e"}"#).json();
    assert_eq!([&replies[0]["player"]["dash_in"], &replies[1]["player"]["charges"]], [0, 2]);
    assert_ne!(replies[1]["player"]["dash_in"], 0);
}

#[test]
fn a_flag_for_maps_is_warned_of_in_a_hunt_and_changes_nothing() {
    let [plain, flagged] =
        ["bot --run", "bot --run --fog"].map(|it| Folder::with(&[]).feed(it, ""));
    assert_eq!((flagged.code, &flagged.out), (plain.code, &plain.out));
    assert_eq!(plain.error, "");
    assert!(flagged.error.contains("--fog is for a map"), "{}", flagged.error);
}

#[test]
fn on_a_map_the_state_has_the_items_that_lie_about_and_those_in_hand() {
    let map = ("map.txt", "legend: !=smoke\n#########\n#@!....b#\n#########\n");
    let lines = [r#"{"do":"step","dir":"e"}"#, r#"{"do":"use","slot":0}"#];
    let replies = Folder::with(&[map]).feed("bot map.txt", lines.join("\n")).json();
    let items =
        Vec::from_iter(replies.iter().map(|it| json!([it["finds"], it["player"]["items"]])));
    let lying = json!([[{"at": [2, 1], "kind": "smoke"}], null]);
    assert_eq!(items, [lying, json!([null, ["smoke", null]]), json!([null, null])]);
}

#[test]
fn a_field_that_a_command_does_not_have_is_refused_by_name() {
    let commands = [
        r#""step","dir":"e""#,
        r#""wait""#,
        r#""toggle""#,
        r#""fire","at":[7,1]"#,
        r#""dash","dir":"e""#,
        r#""use","slot":0"#,
        r#""take""#,
        r#""give-up""#,
        r#""choose","index":0"#,
        r#""travel""#,
        r#""explore""#,
        r#""undo""#,
        r#""redo""#,
        r#""run","dir":"e""#,
        r#""mind","mind":null"#,
    ];
    let lines = commands.map(|command| format!(r#"{{"do":{command},"to":[1,1]}}"#));
    let replies = Folder::with(&[CORRIDOR]).feed("bot map.txt", lines.join("\n")).json();
    assert_eq!(replies.len(), commands.len() + 1);
    for reply in &replies[1..] {
        assert!(reply["error"].as_str().unwrap().contains("unknown field `to`"), "{reply}");
    }
}

#[test]
fn a_line_past_the_limit_gets_one_error_and_the_game_goes_on() {
    let wait = r#"{"do":"wait"}"#;
    let padded = |length: usize| wait.to_owned() + &" ".repeat(length - wait.len());
    for end in ["\n", "\r\n"] {
        let lines = [65_536, 65_537, 65_538, 3_000_000, 13, 70_000].map(padded);
        let replies = Folder::with(&[CORRIDOR]).feed("bot map.txt", lines.join(end)).json();
        let turns: Vec<_> = replies.iter().map(|reply| reply["turn"].as_u64()).collect();
        assert_eq!(turns, [Some(0), Some(1), None, None, None, Some(2), None]);
        assert_eq!(replies[2]["error"], "the line is over the limit of 64 KiB");
    }
}

#[test]
fn the_redo_of_a_journey_gets_the_same_reply_as_the_journey() {
    let folder = Folder::with(&[("map.txt", "monsters: 0\n#@.$.$..>#\n")]);
    let lines = [r#"{"do":"travel"}"#, r#"{"do":"undo"}"#, r#"{"do":"redo"}"#];
    let replies = folder.feed("bot map.txt", lines.join("\n")).json();
    assert_eq!(
        (&replies[1]["events"][0]["type"], &replies[2]["turn"]),
        (&json!("looted"), &json!(0))
    );
    assert_eq!(replies[3], replies[1]);
}
