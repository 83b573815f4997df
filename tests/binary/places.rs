//! The hunt and its places, as a bot meets them.

use serde_json::{Value, json};

use crate::Folder;

fn of_kind<'a>(list: &'a Value, field: &str, kind: &str) -> &'a Value {
    let found = list.as_array().unwrap().iter().find(|it| it[field] == kind);
    found.unwrap_or_else(|| panic!("there is no {kind} in {list}"))
}

#[test]
fn a_seed_alone_starts_the_trackers_hunt_with_every_field_that_bots_rely_on() {
    let [bare, named] = ["bot --run --seed 5", "bot --run --seed 5 --hunter tracker --rank 0"]
        .map(|args| Folder::with(&[]).run(args).json());
    assert_eq!(bare, named);
    let state = &bare[0];
    let stairs = of_kind(&state["landmarks"], "kind", "stairs");
    assert_eq!(stairs["place"], state["run"]["place"]);
    assert_eq!(
        json!([stairs["fierce"], stairs["pay"], state["run"]["pay"], state["task"]["waived"]]),
        json!([false, "gift", "gift", false])
    );
    assert!(of_kind(&state["landmarks"], "kind", "chamber")["holds"].is_string());
}

#[test]
fn any_place_can_be_practised_but_not_with_a_map_or_as_the_daily_hunt() {
    let folder = Folder::with(&[]);
    let state = |place| folder.run(&format!("bot --run --place {place}")).json().remove(0);
    let deeps = state("deeps");
    assert_eq!(json!([deeps["run"]["place"], deeps["run"]["depth"]]), json!(["deeps", 7]));
    assert_eq!(state("LIFT")["run"]["pay"], "freedom");
    for args in ["bot --run --place moon", "bot splash --place sump", "run --daily --place sump"] {
        let done = folder.run(args);
        assert!(done.code == Some(2) && done.error.contains("--place"), "{args}: {}", done.error);
    }
}

#[test]
fn giving_up_opens_the_stairs_at_once_and_is_recorded() {
    let folder = Folder::with(&[]);
    let give_up = r#"{"do":"give-up"}"#;
    let reply = &folder.feed("bot --run --record a.jsonl", give_up).json()[1];
    of_kind(&reply["events"], "type", "gave-up");
    assert_eq!(json!([reply["turn"], reply["task"]]), json!([0, null]));
    let recording = std::fs::read_to_string(folder.0.path().join("a.jsonl")).unwrap();
    assert!(recording.contains(r#""command":"give-up""#));
    assert!(folder.feed("bot --run --place lift", give_up).json()[1]["error"].is_string());
}

#[test]
fn a_machine_shows_its_line_and_its_kills_and_the_rows_follow_it() {
    let map = "hunter: tracker\nlegend: %=cart -=rail\n\n#########\n#@%---.>#\n#####b###\n";
    let lines = [r#"{"do":"wait"}"#, r#"{"do":"step","dir":"e"}"#];
    let replies = Folder::with(&[("map.txt", map)]).feed("bot map.txt", lines.join("\n")).json();
    let [_, before, after] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(before["machine_lines"], json!([[3, 1], [4, 1], [5, 1]]));
    assert_eq!(before["kills"], json!([{"at": [2, 1], "ids": [0], "how": ["crush"]}]));
    assert_eq!(of_kind(&after["events"], "type", "rolled")["tiles"][3], json!([5, 1]));
    assert_eq!(of_kind(&after["events"], "type", "bounty")["kills"], 1);
    assert_eq!(json!([before["rows"], after["rows"][1]]), json!([null, "#.---%.>#"]));
}
