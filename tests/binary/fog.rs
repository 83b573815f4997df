//! What a bot is told in fog.

use crate::Folder;

#[test]
fn a_monster_that_is_never_noticed_changes_no_id() {
    let lines = [
        r#"{"do":"mind","id":1,"mind":"field"}"#,
        r#"{"do":"mind","id":0,"mind":"brick"}"#,
        r#"{"do":"toggle"}"#,
        r#"{"do":"undo"}"#,
        r#"{"do":"redo"}"#,
    ];
    let [without, with] = ['.', 'b'].map(|hidden| {
        let folder = Folder::with(&[("map.txt", &format!("#{hidden}######>@...m#"))]);
        folder.feed("bot map.txt --fog", lines.join("\n")).json()
    });
    assert_eq!(with, without);
    assert!(with[1]["error"].is_string());
    assert_eq!(with[2]["monsters"][0]["mind"], "brick");
    assert_eq!(with[5]["events"][0]["id"], 0);
}
