use super::*;
use crate::content::Place;
use crate::game::tests::{fog_scenario, tracking};
use crate::grid::Pos;
use crate::text::Named;

fn practising(place: Place) -> Opening {
    Opening::Hunt(HuntWish::New(Terms { practice: Some(place), ..Terms::FIRST }, Some(1)))
}

#[test]
fn a_kill_is_shown_on_the_move_on_its_victims_and_in_words() {
    let mut rig = Rig::resuming(tracking("@%--------bb").state(), "");
    rig.press(". . . .").shows("▜★").shows("B†").shows("★ step → kills 2 golems.");
}

#[test]
fn a_cart_is_seen_to_roll_over_its_victims() {
    let mut rig = Rig::resuming(tracking("@%------b").state(), "");
    rig.press(". . .");
    rig.app.keyboard.push(typed("l"), rig.now);
    let frames: Vec<_> = (0..15).map(|_| rig.wait(35).text()).collect();
    assert!(frames.iter().any(|it| it.contains("▜▛B")), "{frames:#?}");
    assert!(frames.iter().any(|it| it.contains("† ▜▛")), "{frames:#?}");
}

#[test]
fn the_lift_speaks_of_no_stairs() {
    Rig::opening(practising(Place::Lift)).shows("Catch the rival").hides("stairs");
}

#[test]
fn rails_run_toward_their_neighbours() {
    let mut rig = Rig::resuming(tracking("@.-. .--- ..-.").state(), "");
    rig.shows("· ║ ·").shows("══╬═══");
}

#[test]
fn examining_a_move_numbers_the_monsters_and_shows_where_they_would_go() {
    let mut rig = Rig::resuming(tracking(".@....m.b").state(), "");
    rig.press("x H").shows("If you wait: 1 mastiff ←").shows("1MM1");
    rig.press("h").shows("If you step ←");
}

#[test]
fn a_marked_move_asks_for_its_key_again_while_another_is_safe() {
    let game = tracking("...@m");
    Rig::resuming(game.state(), "")
        .press(".")
        .shows("Press the key again")
        .shows("It is safe to")
        .shows("Turn 0")
        .press(".")
        .shows("hits you");
    Rig::resuming(game.state(), "").press(". h").shows("Turn 1").hides("hits you");
    Rig::resuming(game.state(), "").press(". esc").shows("Turn 0").hides("Press the key again");
    Rig::resuming(game.state(), "confirm_marks = false").press(".").shows("hits you");
}

#[test]
fn a_key_that_is_tapped_along_a_line_does_not_confirm_a_marked_move() {
    let tapped = |keys| {
        let mut rig = Rig::resuming(tracking(".@...b").state(), "");
        rig.press("l l l l l").shows("Press Enter to do it anyway").shows("Turn 1").press(keys);
        rig
    };
    tapped("").hides("hits you");
    tapped("enter").shows("Turn 2").shows("hits you");
    tapped("h").shows("Turn 2").hides("hits you");
}

#[test]
fn giving_up_states_its_price_and_asks_once() {
    let mut rig = Rig::resuming(tracking("@...>").state(), "");
    rig.press("X").shows("costs this floor's upgrade").press("esc").hides("No upgrade");
    rig.press("X enter").shows("No upgrade").shows("Turn 0").press("X").shows("no task here");
}

#[test]
fn the_tip_for_giving_up_names_the_heart_that_it_costs() {
    let state = fog_scenario("E#@.>....................").awaiting_warden(Pos::new(24, 0));
    let mut rig = Rig::resuming(&state, "");
    rig.app.cx.records.note_tip("warden");
    rig.size = (200, 40);
    assert!((0..25).any(|_| rig.press(".").text().contains("but it costs a heart")));
}

#[test]
fn giving_up_is_suggested_once_a_task_drags_on() {
    let mut rig = Rig::resuming(fog_scenario("@.>#E").state(), "");
    rig.hides("X give up").press(&". ".repeat(25)).shows("X give up");
}

#[test]
fn one_key_takes_the_loot_and_the_stairs_of_a_quiet_floor() {
    let mut rig = Rig::resuming(fog_scenario("$.@.$.>").state(), "");
    rig.shows("All is quiet").press(">").wait(1000).shows("spend your 2 $").shows("No upgrade");
}

#[test]
fn a_tame_dog_is_no_chaser() {
    Rig::resuming(tracking("@.d").state(), "")
        .shows("d~")
        .shows("TAME")
        .shows("CHASE 0")
        .hides("D ");
}

#[test]
fn every_place_opens_with_its_rule_and_is_drawn_in_ascii_at_every_zoom() {
    for &place in Place::ALL {
        let mut rig =
            Rig::with_files(&[("settings.toml", "theme = 'ascii'")], |_| practising(place));
        rig.shows(&format!("The {}. {:.20}", place.row().title, place.row().rule));
        for _ in 0..Zoom::LARGEST {
            let text = rig.text();
            assert!(text.is_ascii() && !text.replace("? help", "").contains('?'), "{text}");
            rig.press("+");
        }
    }
}

#[test]
fn a_place_can_be_practised_once_it_has_been_seen_and_the_saved_hunt_is_left_alone() {
    let mut rig = Rig::title();
    rig.press("enter up enter enter").shows("Reach this place in a hunt");
    rig.press("esc home enter . backspace").shows("▸ Continue");
    rig.press("right up enter enter").shows("Floor 1/10").shows("Turn 0");
    assert!((0..300).any(|_| rig.press(". enter").text().contains("Game over")));
    rig.shows("counts for nothing").hides("Score");
    super::saving::resumed(rig).shows("Turn 1");
}

#[test]
fn the_bestiary_has_every_place() {
    let mut rig = Rig::on_map(YARD);
    rig.size = (80, 200);
    rig.press("i");
    for place in Place::ALL {
        rig.shows(&format!("The {}.", place.row().title));
    }
}
