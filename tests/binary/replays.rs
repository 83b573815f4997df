//! `quarry bot --record` and `quarry replay`.

use crate::Folder;

const HALL: (&str, &str) = ("hall.txt", "############\n#@........b#\n############\n");

fn recorded(requests: &str) -> Folder {
    let folder = Folder::with(&[HALL]);
    assert_eq!(
        folder.feed("bot hall.txt --record game.jsonl", requests.replace(' ', "\n")).code,
        Some(0)
    );
    folder
}

fn file(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.0.path().join(name)).unwrap()
}

#[test]
fn a_bot_records_the_line_that_stands_and_nothing_else() {
    let folder = recorded(
        r#"{"do":"wait"} {"do":"travel","at":[3,1]} {"do":"undo"} {"do":"redo"} {"do":"toggle"} {"do":"undo"} nonsense"#,
    );
    let commands: Vec<_> = file(&folder, "game.jsonl")
        .lines()
        .skip(2)
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["command"].clone())
        .collect();
    assert_eq!(commands, ["wait", "step e", "step e"]);
    assert!(!folder.0.path().join("replays").exists());
    let refused = folder.run("bot hall.txt --record hall.txt");
    assert_eq!((refused.code, file(&folder, "hall.txt")), (Some(1), HALL.1.into()));
    assert!(refused.error.contains("not a replay"), "{}", refused.error);
}

#[test]
fn a_frame_is_drawn_as_text_or_svg_with_what_is_studied_in_it() {
    let folder = recorded(r#"{"do":"wait"} {"do":"wait"}"#);
    let text = |flags: &str| folder.run(&format!("replay game.jsonl --text {flags}")).out;
    assert!(text("--overlay distance --zoom 1").contains("@ 1 2 3 4 5 6 B 8 9"));
    assert!(text("--frame 1 --explain").contains("dx = 1-9 = -8"));
    assert_eq!(text("--size 100x31").lines().count(), 31);
    assert_eq!(folder.run("replay game.jsonl --svg game.svg").code, Some(0));
    assert!(file(&folder, "game.svg").contains("@keyframes"));
    assert_eq!(folder.run("replay game.jsonl --svg game.svg --frame 2").code, Some(0));
    assert!(!file(&folder, "game.svg").contains("@keyframes"));
}

#[test]
fn a_bad_frame_size_zoom_or_target_is_named() {
    let folder = recorded(r#"{"do":"wait"}"#);
    for (flags, code, cause) in [
        ("--text --frame 2", 1, "the last is 1"),
        ("--text --size 5x5", 2, "from 30x10"),
        ("--text --zoom 5", 2, "auto, 1, 2, 3, 4"),
        ("--svg hall.txt", 1, "not an SVG"),
        ("--frame 1", 2, "--svg"),
    ] {
        let done = folder.run(&format!("replay game.jsonl {flags}"));
        assert!(done.code == Some(code) && done.error.contains(cause), "{flags}: {}", done.error);
    }
}

#[test]
fn the_moves_of_the_readmes_picture_still_roll_a_cart_over_two() {
    let moves = include_str!("../../docs/film.jsonl");
    let replies = Folder::with(&[]).feed("bot --run --place brickworks --seed 18", moves).json();
    let events = replies[2]["events"].as_array().unwrap();
    assert_eq!(events.iter().filter(|it| it["type"] == "slain").count(), 2);
    assert!(replies.iter().all(|it| it["error"].is_null()));
}

#[cfg(unix)]
#[test]
fn a_drawing_that_cannot_be_written_leaves_the_last_one_whole() {
    let folder = recorded(r#"{"do":"wait"}"#);
    folder.run("replay game.jsonl --svg game.svg");
    let good = file(&folder, "game.svg");
    let script = "ulimit -f 1; exec \"$0\" replay game.jsonl --svg game.svg";
    let mut limited = assert_cmd::Command::new("sh");
    limited.args(["-c", script, crate::BINARY]).current_dir(&folder.0);
    limited.env("QUARRY_HOME", folder.0.path()).assert().code(1);
    assert_eq!(file(&folder, "game.svg"), good);
}
