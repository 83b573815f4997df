//! Undo, clues, review, generated puzzles and the editor's verdict.

use super::*;
use crate::app::store::results::{MapId, Standing};
use crate::game::proof::puzzle::{Grade, PuzzleId};

const CORRIDOR: &str = "hearts: 1\nflips: 1\npar: 3\n\n########\n#@....b#\n########\n";

#[test]
fn a_death_is_undone_and_the_replay_has_the_line_that_stood() {
    let mut rig = Rig::on_map(CORRIDOR);
    rig.press("z").shows("nothing to undo").press(". . . . .").shows("Game over");
    rig.press("z").hides("Game over").hides("hits you").press("Z").shows("Game over");
    rig.press("z z z z z l l tab l").shows("You win").press("Z").shows("nothing to redo");
    let home = rig.app.cx.home.clone();
    rig.app.finish();
    let mut replay = Replay::open(&replay::list(&home)[0]).unwrap();
    replay.seek(usize::MAX);
    assert_eq!((replay.last(), replay.scene().turn, replay.is_damaged), (4, 3, false));
}

#[test]
fn a_hunt_has_no_undo_and_no_clue() {
    let mut rig = Rig::opening(hunting(Hunter::Tracker, 1));
    rig.press(". z").shows("A hunt has no undo").press("c").shows("A hunt has no clues");
}

#[test]
fn a_clue_says_whether_it_can_be_won_and_then_how() {
    let mut rig = Rig::on_map(CORRIDOR);
    rig.press("c").comes_to_show("can be won, in 3 more turns").hides("Clue:");
    rig.press("c").shows("Clue: step east").press("l").hides("Clue:");
    let mut ring =
        Rig::on_map("hearts: 1\nflips: 1\n\n#######\n#@....#\n#.~~~.#\n#....m#\n#######\n");
    ring.press("tab . c").comes_to_show("cannot be won. Undo 2 moves");
}

#[test]
fn a_clue_to_fire_names_the_monster_on_the_line() {
    let mut rig = Rig::on_map("hearts: 1\nflips: 1\nlegend: 1=golem:deaf\n\n####\n#@1#\n####\n");
    rig.press("c")
        .comes_to_show("can be won")
        .press("c")
        .shows("Clue: fire at the golem along the line");
}

#[test]
fn a_clue_outlasts_a_restart_and_the_list_says_so() {
    let mut rig = Rig::on_bundled("turnabout");
    let line = "l h k tab h l k u l";
    rig.press("c r").press(line).shows("This win was with clues");
    let standing = rig.app.cx.results().standing(&MapId::named("turnabout"), Some(8));
    assert_eq!(standing, Some(Standing::WithClues));
    let mut rig = rig.restarted(|_| Opening::Title);
    rig.press("down down enter").shows("clues");
}

#[test]
fn a_review_shows_the_last_chance_and_practice_counts_for_nothing() {
    let mut rig = Rig::on_map(CORRIDOR);
    rig.press(". . . . . R")
        .comes_to_show("your last chance")
        .shows("Review, turn 4. You chose to wait");
    rig.press("left").shows("Review, turn 3").press("R enter").shows("counts for nothing");
    rig.press("tab l").shows("You win").press("enter").shows("Review, turn 4");
    rig.press("esc").shows("Game over");
    let home = rig.app.cx.home.clone();
    rig.app.finish();
    assert_eq!(replay::list(&home).len(), 1);
}

#[test]
fn a_generated_puzzle_gives_its_command_on_leaving() {
    let puzzle = PuzzleId { grade: Grade::Easy, seed: 4 };
    let mut rig = Rig::opening(Opening::Puzzle(puzzle));
    rig.comes_to_show("Easy puzzle 4").press("enter c").comes_to_show("can be won");
    assert!(rig.app.finish()[0].ends_with("quarry puzzle --grade easy --seed 4"));
}

#[test]
fn the_editor_solves_the_map_as_it_is_painted() {
    let mut rig = Rig::with_files(&[("m.txt", CORRIDOR)], editor("m.txt"));
    rig.comes_to_show("Won in 3, needs its flip.")
        .press("right right space")
        .comes_to_show("Cannot be won.");
}
