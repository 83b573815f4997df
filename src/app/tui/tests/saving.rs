use super::*;
use crate::app::store::scores::Score;
use crate::game::tests::fog_scenario;
use crate::grid::Pos;

pub(super) fn started() -> Rig {
    let mut rig = Rig::opening(hunting(Hunter::Tracker, u64::MAX));
    rig.press(". .").shows("Turn 2");
    rig
}

/// As a fresh start finds them.
pub(super) fn scores_in(home: &Home) -> Vec<Score> {
    let cx = Context::new(home.clone(), Options::default(), Colours::Indexed.into());
    cx.writer.flush();
    cx.results().scores()
}

pub(super) fn resumed(rig: Rig) -> Rig {
    rig.restarted(|_| Opening::Hunt(HuntWish::Resume))
}

#[test]
fn the_first_row_starts_a_hunt_and_then_continues_it() {
    let mut rig = Rig::title();
    rig.shows("▸ Hunt")
        .press("enter enter")
        .shows("Floor 1/")
        .press(". backspace")
        .shows("▸ Continue");
    rig.press("enter").shows("Turn 1");
}

#[test]
fn a_new_hunt_asks_before_it_replaces_the_saved_one() {
    let new_hunt = |rig: Rig| rig.restarted(|_| hunting(Hunter::Tracker, 5));
    let mut rig = new_hunt(started());
    rig.shows("Replace the saved hunt?").press("enter").shows("Turn 2");
    let mut rig = new_hunt(rig);
    rig.press("down enter").shows("Turn 0");
    let mut rig = resumed(rig);
    let scores = scores_in(&rig.shows("Turn 0").app.cx.home);
    assert_eq!((&*scores[0].cause, scores[0].seed.0), ("Abandoned", u64::MAX));
}

#[test]
fn a_second_copy_leaves_the_hunt_alone() {
    let mut first = started();
    let mut second = first.second_copy();
    second.shows("Another copy").press("down enter .").shows("Turn 1");
    second.app.finish();
    first.press(".");
    resumed(first).shows("Turn 3");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let folder = folder_with(&[("file", "")]);
    let cx = Context::new(
        Home::at(folder.path().join("file/home")),
        Options::default(),
        Colours::Indexed.into(),
    );
    let app = App::new(cx, hunting(Hunter::Tracker, 1));
    let mut rig = Rig { app, ..Rig::opening(Opening::Title) };
    rig.app.cx.writer.flush();
    rig.press(".").shows("Cannot write the save").shows("Turn 1");
    assert!(rig.app.finish().iter().any(|it| it.starts_with("Cannot write the save")));
}

#[test]
fn a_fatal_turn_asks_first_and_death_ends_the_save_and_leaves_a_score_and_a_replay() {
    let mut rig = resumed(started());
    let asks = |rig: &mut Rig| {
        let is_fatal = rig.press(".").text().contains("Are you sure?");
        if !is_fatal {
            // This confirms a wait that is only marked.
            rig.press("enter");
        }
        is_fatal
    };
    assert!((0..1000).any(|_| asks(&mut rig)), "the warden comes in the end");
    rig.press("esc").hides("Game over").press(". enter").wait(500);
    rig.shows("Game over").shows("--seed 18446744073709551615").shows("the same seed");

    let mut rig = rig.restarted(|_| Opening::Title);
    rig.hides("Continue")
        .press("up up enter right")
        .shows("tracker")
        .press("enter end")
        .shows("♡ ♡ ♡");
    let recordings = replay::list(&rig.app.cx.home);
    let replay = Replay::open(&recordings[0]).unwrap();
    assert_eq!((recordings.len(), replay.is_damaged, replay.scene().turn), (1, false, 0));
    let summary = std::fs::read_to_string(recordings[0].with_extension("txt")).unwrap();
    assert!(summary.contains("Seed 18446744073709551615") && summary.contains('@'));
}

#[test]
fn a_replay_pauses_steps_rewinds_and_seeks() {
    let mut rig = Rig::on_map(&room(20, 5, (1, 2)));
    rig.press("L").wait(500);
    rig.app.cx.writer.flush();
    let mut rig = rig.restarted(latest_replay);
    rig.wait(1010)
        .press("space")
        .wait(1000)
        .shows("Paused 6/17")
        .press("right right left")
        .shows("Turn 7");
    rig.press("end").shows("Turn 17").press("up r").wait(2000).shows("Paused 0/17 at 12/s");
    rig.press("pagedown pagedown")
        .shows("Turn 2")
        .press("?")
        .shows("Replay keys")
        .hides("Diagonal");
}

#[test]
fn a_changed_setting_is_stored_and_the_file_keeps_its_comments() {
    let mut rig =
        Rig::with_files(&[("settings.toml", "# mine\nchord_ms = 60 # slow fingers\n")], |_| {
            Opening::Title
        });
    rig.press("end enter right down down right").shows("light").shows("70 ms");
    rig.press("up up up enter shift-up").shows("shift-up             north-east");
    rig.app.cx.writer.flush();
    let text = std::fs::read_to_string(rig.path("settings.toml")).unwrap();
    assert!(
        text.starts_with("# mine\nchord_ms = 70 # slow fingers\n")
            && text.contains("theme = \"light\"")
    );
}

#[test]
fn a_newcomer_has_its_table_solved_even_if_no_mark_needs_it() {
    let state = fog_scenario("@................").awaiting_warden(Pos::new(16, 0));
    Rig::resuming(&state, "").press(". . .").shows("Turn 3");
}
