//! `quarry solve` and `quarry lab`.

use serde_json::json;

use crate::Folder;

const RING: &str = "#########\n#m......#\n#.#####.#\n#...@...#\n#########\n";

/// An empty room with `actors` at the start of its first row.
fn room(width: usize, height: usize, actors: &str) -> String {
    let wall = "#".repeat(width + 2);
    let row = format!("#{}#\n", ".".repeat(width));
    format!("{wall}\n#{actors:.<width$}#\n{}{wall}\n", row.repeat(height - 1))
}

#[test]
fn solve_gives_the_known_values_of_a_ring() {
    let folder = Folder::with(&[("one", RING), ("two", &RING.replace("m.", "mm"))]);
    let value = |args: &str| folder.run(&format!("solve {args} --json")).json().remove(0);
    assert_eq!(value("one"), json!({ "value": null }));
    assert_eq!(value("one --order PEPPE"), json!({ "value": 12 }));
    assert_eq!(value("one --order PPE"), json!({ "value": 8 }));
    assert_eq!(folder.run("solve two --order PE").out, "Caught in 7 turns.\n");
}

#[test]
fn solve_counts_only_monsters_that_chase_and_can_get_there() {
    let folder = Folder::with(&[
        ("walled", "#######\n#@.#.m#\n#######\n"),
        ("mixed", "#########\n#@.met#m#\n#########\n"),
    ]);
    assert_eq!(
        folder.run("solve walled").out,
        "Never caught: the player, as the evader, escapes for ever.\n"
    );
    assert_eq!(folder.run("solve mixed").out, "Caught in 2 turns.\n");
}

#[test]
fn solve_refuses_what_is_no_duel_or_too_large_and_says_why() {
    let folder = Folder::with(&[
        ("none", &room(5, 5, "@.e")),
        ("three", &room(5, 5, "@.mmm")),
        ("wide", &room(40, 20, "@.mm")),
    ]);
    for (map, reason) in [("none", "has 0"), ("three", "has 3"), ("wide", "800 tiles")] {
        let refusal = folder.run(&format!("solve {map}"));
        assert_eq!(refusal.code, Some(1));
        assert!(refusal.error.contains(reason), "{}", refusal.error);
    }
    assert_eq!(folder.run("solve wide --order PP").code, Some(2));
}

#[test]
fn lab_plays_every_pairing_and_a_seed_decides_it() {
    let folder = Folder::with(&[("ring", RING)]);
    let report = |seed| folder.run(&format!("lab ring --json --seed {seed}")).json().remove(0);
    assert_eq!(report(1), report(1));
    assert_ne!(report(1), report(2));

    let rows = report(1)["results"].as_array().unwrap().clone();
    assert_eq!(rows.len(), 3 * 4 * 4);
    let perfect = rows.last().unwrap();
    assert_eq!([&perfect["chaser"], &perfect["evader"]], ["perfect", "perfect"]);
    assert_eq!([&perfect["capture_rate"], &perfect["share_of_optimum"]], [1.0, 1.0]);
}

#[test]
fn lab_draws_bars_and_says_when_it_has_cropped_a_map() {
    let folder = Folder::with(&[("room", &room(30, 30, "@"))]);
    let table = folder.run("lab room --tiles 50 --contest fast --chaser perfect --evader perfect");
    assert!(table.out.starts_with("room: 10 starts on the 50 tiles nearest"), "{}", table.out);
    assert!(table.out.contains("perfect  perfect  100.0% ██████████"), "{}", table.out);
}

#[test]
fn lab_generates_four_families_when_no_map_is_named() {
    let reports =
        Folder::with(&[]).run("lab --json --floors 1 --contest fast --evader field").json();
    let names: Vec<_> = reports.iter().map(|report| report["map"].clone()).collect();
    assert_eq!(names, ["rooms", "caves", "maze", "pillars"]);
}

#[test]
fn lab_compares_the_minds_on_every_tiling_or_on_those_named() {
    let folder = Folder::with(&[("room", &room(7, 6, "@"))]);
    let lab = "lab room --starts 2 --contest pair --chaser perfect --evader perfect --tiling";
    let headings = |flags: &str| {
        let out = folder.run(&format!("{lab} {flags}")).out;
        Vec::from_iter(
            out.lines()
                .filter_map(|line| Some(line.strip_prefix("room")?.split_once(':')?.0.to_owned())),
        )
    };
    assert_eq!(headings("").len(), 5);
    assert_eq!(headings("triangle,square"), ["", ", triangle"]);
}
