use super::*;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::wrap;
use crate::content::TaskKind;
use crate::game::hunt::Upgrade;
use crate::game::{Game, GoalView};
use crate::text::Named;

#[test]
fn the_first_row_starts_a_hunt_like_the_last() {
    let mut rig = Rig::title();
    rig.press("enter").shows("▸ Tracker").shows("Wins at rank");
    rig.press("down down right").shows("Rank 0.").press("enter").shows("Snare Tab");
    rig.app.cx.writer.flush();
    std::fs::remove_file(rig.path("save.json")).unwrap();
    let mut rig = rig.restarted(|_| Opening::Title);
    rig.press("enter").shows("▸ Trapper").press("enter").shows("Snare Tab");
}

#[test]
fn a_win_opens_the_next_rank_for_that_hunter_alone() {
    let won = r#"{"format":1,"last":null,"wins":{"tracker":{"0":1}},"tips":[]}"#;
    let mut rig = Rig::with_files(&[("hunts.json", won)], |_| Opening::Title);
    rig.press("enter right right").shows("Rank 1.").shows(" 1 [o] ·");
    rig.press("down").shows("Rank 0.");
}

#[test]
fn a_tip_is_shown_once_ever_and_takes_no_key() {
    let shown =
        |rig: &mut Rig| (0..12).filter(|_| rig.press(".").text().contains("A × is exact")).count();
    let mut rig = Rig::opening(hunting(Hunter::Tracker, 1));
    assert_eq!(shown(&mut rig), 1);
    let mut rig = rig.restarted(|_| hunting(Hunter::Tracker, 1));
    assert_eq!(shown(rig.press("down enter")), 0);
}

#[test]
fn a_hunt_resumes_and_its_result_names_the_command_that_plays_it() {
    let mut rig = Rig::opening(hunting(Hunter::Mason, 7));
    let before = rig.press(". .").hides("f fire").text();
    let mut rig = rig.restarted(|_| Opening::Hunt(HuntWish::Resume));
    assert_eq!(
        Vec::from_iter(rig.text().lines().take(19)),
        Vec::from_iter(before.lines().take(19))
    );
    assert!((0..200).any(|_| rig.press(". enter").text().contains("Game over")));
    let command = "quarry run --hunter mason --rank 0 --seed 7";
    let home = rig.app.cx.home.clone();
    rig.shows(command);
    let Rig { app, folder: _folder, .. } = rig;
    assert!(app.finish()[0].ends_with(command));
    assert!(super::saving::scores_in(&home)[0].boast().ends_with(command));
}

/// On the last floor of an act, which has two staircases.
fn at_a_fork() -> Rig {
    let mut game = Game::start_hunt(Terms::FIRST, 1);
    game.skip_floor(Upgrade::Momentum);
    game.skip_floor(Upgrade::Terror);
    Rig::resuming(game.state(), "")
}

#[test]
fn the_key_for_the_exit_asks_which_stairs_only_at_a_fork() {
    Rig::opening(hunting(Hunter::Tracker, 1)).press(">").hides("Stairs down.");
    let mut rig = at_a_fork();
    let first = rig.press(">").shows("Stairs down.").text();
    assert_ne!(rig.press(">").text(), first);
    assert_eq!(rig.press(">").text(), first);
}

#[test]
fn the_key_for_the_exit_goes_back_to_the_stairs_that_were_chosen() {
    let chosen = |rig: &mut Rig| {
        rig.text().lines().find(|line| line.contains("Stairs down.")).unwrap().to_owned()
    };
    let mut rig = at_a_fork();
    let further = chosen(rig.press("> >"));
    // The second key stops the journey after its first step.
    assert_eq!(chosen(rig.press("enter esc >")), further);
}

#[test]
fn the_help_says_what_tab_does_for_this_hunter() {
    Rig::opening(hunting(Hunter::Trapper, 1)).press("?").shows("set a snare, for 1 charge");
    Rig::opening(hunting(Hunter::Shade, 1)).press("?").shows("leave a shadow, for 2 charges");
    Rig::opening(hunting(Hunter::Tracker, 1)).press("?").shows("blow the horn, for 3 charges");
}

#[test]
fn the_price_of_tab_is_dim_while_it_cannot_be_paid() {
    let is_dim = |rig: &mut Rig| {
        let text = rig.text();
        let (y, row) = (0..).zip(text.lines()).find(|(_, row)| row.ends_with("costs 2")).unwrap();
        let ink = rig.frame()[(row.chars().count() as u16 - 1, y)].fg;
        Some(ink) == rig.app.cx.theme().span("", Hue::Dim).style.fg
    };
    let mut rig = Rig::opening(hunting(Hunter::Shade, 1));
    assert!(!is_dim(&mut rig));
    assert!(is_dim(rig.press("tab l tab")), "{}", rig.text());
}

#[test]
fn the_advice_for_each_task_fits_above_a_floor_in_the_smallest_window() {
    for &kind in TaskKind::ALL {
        let goal = GoalView::Task { kind, left: 1, spare: 0 };
        assert!(wrap(goal.advice().unwrap(), 46).len() <= 3, "{kind}");
    }
}

#[test]
fn the_panel_counts_down_to_the_turn_on_which_the_shadow_fades() {
    let mut rig = Rig::on_map(&format!("hunter: shade\n\n{}", room(12, 5, (1, 2))));
    rig.hides("fades in").press("tab");
    for turns in (1..=4).rev() {
        rig.shows(&format!("Shadow     fades in {turns}")).press("l");
    }
    rig.hides("fades in").hides("&");
}
