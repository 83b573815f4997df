//! `quarry scores`, and the user's folder of maps.

use serde_json::json;

use crate::Folder;

const OLDER: [(&str, &str); 3] = [
    ("scores.jsonl", include_str!("../formats/scores-1-hunt.jsonl")),
    ("hunts.json", include_str!("../formats/hunts-1-won.json")),
    ("progress.json", r#"{"format":1,"best":{"easy/2":10},"with_clues":["splash"]}"#),
];

#[test]
fn hunts_maps_and_totals_are_listed_as_json_and_for_people() {
    let folder = Folder::with(&OLDER);
    let line: serde_json::Value = OLDER[0].1.parse().unwrap();
    assert_eq!(folder.run("scores --json").json(), [line]);
    assert_eq!(
        folder.run("scores --maps --json").json(),
        [json!({"map": "easy/2", "best": 10}), json!({"map": "splash", "best": null})]
    );
    let totals = &folder.run("scores --stats --json").json()[0];
    assert_eq!(
        [&totals["runs"], &totals["wins"], &totals["ranks"]],
        [&json!(1), &json!(0), &json!({"trapper": 1})]
    );
    assert!(folder.run("scores --maps").out.ends_with("  10 turns  easy/2\nwith clues  splash\n"));
    assert!(folder.run("scores --stats").out.contains("Open ranks  trapper 1\n"));
}

#[test]
fn a_map_in_the_users_folder_is_found_after_a_file_here_and_a_bundled_map() {
    let folder = Folder::with(&[("here.txt", "#@>#\n")]);
    let maps = folder.0.path().join("maps");
    std::fs::create_dir(&maps).unwrap();
    for name in ["trio.txt", "here.txt", "splash.txt", "rum.txt"] {
        std::fs::write(maps.join(name), "monsters: 0\n#@...........................>#\n").unwrap();
    }
    let width = |name: &str| folder.run(&format!("check {name} --json")).json()[0]["width"].clone();
    assert_eq!(["trio", "trio.txt", "here.txt"].map(width), [31, 31, 4]);
    assert_ne!(width("splash"), 31);
    for command in ["bot", "prove", "solve"] {
        assert!(!folder.run(&format!("{command} trio")).error.contains("no such file"));
    }
    assert!(folder.run("check ./trio").error.contains("no such file"));
    // It is a map, and no slip for `run`, so all that it lacks is a terminal.
    assert_eq!(folder.run("rum").code, Some(2));
}
