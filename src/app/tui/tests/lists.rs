//! Maps, Puzzles and Learn, and finding a file.

use super::*;
use crate::map::bundled::PUZZLES;

/// The browser, in a folder that has a map in a folder of its own.
fn browsing() -> Rig {
    let mut rig = Rig::title();
    std::fs::create_dir(rig.path("my caves")).unwrap();
    std::fs::write(rig.path("my caves/yard.txt"), YARD).unwrap();
    std::fs::write(rig.path("my caves/a.png"), [0x89, 0, 1]).unwrap();
    rig.press("down enter").shows("▸   Open a file").press("enter");
    rig
}

#[test]
fn a_typed_path_is_completed_and_played_though_its_letters_are_keys_elsewhere() {
    let mut rig = browsing();
    for typed in rig.path("my c").to_str().unwrap().chars() {
        rig.send(Input::Key(keys::parse(&typed.to_string()).unwrap()));
    }
    rig.press("tab").shows("▸ yard.txt").shows("11x5").press("q").shows("Not found");
    rig.press("enter backspace enter").shows("Turn 0").shows("Yard");
}

#[test]
fn a_pasted_path_is_played_and_a_paste_in_the_game_is_not() {
    let mut rig = browsing();
    let dragged = format!("'{}' \n", rig.path("my caves/yard.txt").display());
    rig.send(Input::Paste(dragged)).press("enter").shows("Yard");
    rig.send(Input::Paste("jjq".into())).shows("Turn 0");
}

#[test]
fn folders_are_walked_with_the_arrows_and_a_bad_choice_is_explained() {
    let mut rig = browsing();
    let missing = rig.path("none/").display().to_string();
    rig.send(Input::Paste(missing)).shows("Cannot read").press("delete");
    let folder = rig.path("my caves").display().to_string();
    rig.send(Input::Paste(folder)).press("enter up").shows("Not a map").press("enter");
    rig.shows("a.png: ").press("home enter").shows("my caves/").press("esc").shows("Quarry's");
}

#[test]
fn every_puzzle_is_listed_under_its_chapter_below_the_generated_ones() {
    let mut rig = Rig::title();
    rig.size = (120, 200);
    rig.press("down down enter").shows("▸   1.1").shows("Easy").shows("Hard").shows("Today's");
    rig.size = (80, 24);
    for puzzle in PUZZLES {
        let place = puzzle.chapter().unwrap();
        rig.shows(&format!("▸   {} {}", place.number(), puzzle.name));
        rig.shows(&format!("  {:.20}", place.title())).press("down");
    }
}

#[test]
fn learn_leads_to_the_bestiary_a_chase_that_is_explained_and_the_arena() {
    let mut rig = Rig::title();
    rig.press("down down down enter up enter").shows("You are the dart");
    rig.press("esc up enter").shows("e next").press("backspace up enter").shows("Golem");
}
