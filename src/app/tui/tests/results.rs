//! The screens that show what is kept.

use super::*;

const LONG: &str = "monsters: 0\n##########\n#@......>#\n##########\n";

#[test]
fn a_restart_and_a_resumed_map_each_name_the_key_that_undoes_them() {
    let mut rig = Rig::with_files(&[("m.txt", LONG)], playing("m.txt"));
    rig.press("l l l r").shows("Turn 0").shows("z brings your last attempt back");
    rig.press("z").shows("Turn 3");
    rig.restarted(playing("m.txt"))
        .shows("You go on from turn 3. r starts again.")
        .press("z")
        .shows("Turn 2");
}

#[test]
fn a_long_game_on_a_large_map_is_played_again_in_view_and_takes_no_move_meanwhile() {
    let map = format!("monsters: 0\n{}", room(600, 600, (1, 1)));
    let mut rig = Rig::with_files(&[("m.txt", &map)], playing("m.txt"));
    rig.press("L").wait(5000).shows("Turn 597");
    let mut rig = rig.restarted(playing("m.txt"));
    rig.shows("Playing your moves again").press("j").wait(1000).shows("You go on from turn 597.");
}

#[test]
fn a_clue_outlasts_leaving_the_game() {
    let mut rig = Rig::with_files(&[("m.txt", LONG)], playing("m.txt"));
    rig.press("c");
    rig.restarted(playing("m.txt")).press("L").wait(500).shows("This win was with clues");
}

#[test]
fn the_daily_hunt_has_a_save_of_its_own_and_goes_on_until_the_day_is_over() {
    let mason = Terms { hunter: Hunter::Mason, ..Terms::FIRST };
    let on_day = |rig: Rig, today: fn() -> u64, terms| {
        let home = rig.app.cx.home.clone();
        rig.app.finish();
        let cx = Context::new(home, Options::default(), Colours::Indexed.into());
        let app = App::new(Context { today, ..cx }, Opening::Hunt(HuntWish::Daily(terms)));
        Rig { app, ..rig }
    };
    let mut rig = Rig::opening(hunting(Hunter::Mason, 7));
    rig.press(". .");
    let mut rig = on_day(rig, || 1, Some(mason));
    rig.press(".").shows("Turn 1").press("backspace enter").shows("Turn 2");
    rig.press("backspace right end up up")
        .shows("▸ Daily     go on")
        .press("enter")
        .shows("Turn 1");
    let mut rig = on_day(rig, || 1, None);
    rig.shows("Turn 1");
    on_day(rig, || 2, Some(mason)).shows("You have a saved daily hunt");
}

#[test]
fn the_puzzles_left_open_past_midnight_give_the_new_days_puzzle() {
    let mut rig = Rig::title();
    rig.app.cx.today = || 1;
    rig.press("down down enter up").shows("▸   Today's");
    rig.app.cx.today = || 2;
    rig.press("enter");
    while !rig.wait(20).text().contains("Turn 0") {
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(rig.app.finish()[0].ends_with("--seed 2"));
}

#[test]
fn a_replay_is_deleted_from_its_list_after_a_question() {
    let mut rig = Rig::on_map(YARD);
    rig.press(". backspace end up enter left").shows("Yard").shows("delete");
    rig.press("delete").shows("Delete this replay?").press("enter").shows("Yard");
    assert_eq!(replay::list(&rig.app.cx.home).len(), 1);
    rig.press("delete down enter").shows("Nothing here yet").press("delete").hides("Delete this");
    assert!(replay::list(&rig.app.cx.home).is_empty());
}
