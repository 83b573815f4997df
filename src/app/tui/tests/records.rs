use super::*;

#[test]
fn the_totals_count_the_hunts_and_plot_their_depths() {
    let hunts = [
        ("tracker", 1, "Brought down by a mastiff"),
        ("tracker", 4, "Trampled by a ram"),
        ("mason", 7, "Trampled by a ram"),
        ("mason", 10, "Escaped from the quarry"),
    ];
    let line = |(seed, (hunter, depth, cause)): (usize, (&str, usize, &str))| {
        let places = &["warrens", "sump", "deeps", "lift"][..depth.div_ceil(3)];
        let score = serde_json::json!({
            "date": "2031-01-01", "seed": seed.to_string(), "score": depth * 100, "depth": depth,
            "turns": 9, "won": depth == 10, "cause": cause, "replay": "run", "hunter": hunter,
            "rank": 0, "places": places,
        });
        serde_json::json!({"format": 1, "id": seed.to_string(), "fact": {"run": score}}).to_string()
            + "\n"
    };
    let log: String = hunts.into_iter().enumerate().map(line).collect();
    let mut rig = Rig::with_files(&[("results.jsonl", &log)], |_| Opening::Title);
    let totals = rig.press("up up enter").text();
    // The length of the course is left out, since it changes with each new puzzle.
    let without_course = totals.lines().filter(|line| !line.contains("Puzzles solved"));
    insta::assert_snapshot!("totals", Vec::from_iter(without_course).join("\n"));
    let click = rig.click_on("Scores");
    rig.send(click).shows("▸  1000     10  mason 0");
}

#[test]
fn a_replay_is_listed_with_its_outcome_and_a_hunt_keeps_its_places() {
    let mut rig = Rig::on_map("name: Short\n#@>#");
    rig.press("l r . backspace");
    let mut rig = rig.restarted(|_| hunting(Hunter::Tracker, 1));
    rig.press(". backspace right enter down enter backspace up up enter");
    rig.shows("Hunts won 0 of 1");
    assert_eq!(rig.app.cx.results().scores()[0].places.len(), 1);
    rig.press("left").shows("1  Reached the exit").shows("1  Not finished");
    rig.shows("Hunt, floor 1").shows("1  Abandoned");
}
