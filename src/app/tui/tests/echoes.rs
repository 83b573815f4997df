//! A double click, or a double Enter, is one choice.

use super::saving::started;
use super::*;
use crate::game::tests::fog_scenario;
use crate::grid::Pos;

/// A hunt that is one step from its stairs.
fn by_the_stairs() -> Rig {
    let state = fog_scenario("#######\n#..@>.#\n#######").awaiting_warden(Pos::new(1, 1));
    Rig::resuming(&state, "")
}

impl Rig {
    /// Sends an input twice, so many milliseconds apart.
    fn twice(&mut self, input: Input, gap: u64) -> &mut Self {
        self.app.keyboard.push(input.clone(), self.now);
        if gap > 0 {
            self.wait(gap);
        }
        self.send(input).wait(1000)
    }
}

#[test]
fn a_double_click_on_continue_plays_no_turn() {
    for gap in [0, 120, 450] {
        let mut rig = started().restarted(|_| Opening::Title);
        let click = rig.click_on("Continue");
        let after_one = rig.send(click.clone()).wait(1000).text();
        rig = rig.restarted(|_| Opening::Title);
        assert_eq!(rig.twice(click, gap).shows("Turn 2").text(), after_one);
    }
}

#[test]
fn a_double_click_or_enter_on_the_stairs_takes_nothing() {
    for gap in [0, 120, 250] {
        let mut rig = by_the_stairs();
        let (x, y) = rig.find('@');
        let click = Input::Mouse(Gesture::Click, Position::new(x as u16 + 2, y as u16));
        rig.twice(click.clone(), gap).shows("The stairs");
        let upgrade = rig.click_on("▸ ");
        rig.twice(upgrade, gap).shows("Floor 2/").shows("Turn 1");

        let mut rig = by_the_stairs();
        rig.press("x right").twice(typed("enter"), gap).shows("The stairs");
        rig.press("enter").shows("Floor 2/");
    }
}

#[test]
fn enter_twice_on_purpose_goes_through_two_menus_and_a_bounce_does_not() {
    let twice = |gap| Rig::title().twice(typed("enter"), gap).text();
    assert!(twice(110).contains("Turn 0"));
    assert!(!twice(40).contains("Turn 0"));
}

#[test]
fn a_held_enter_opens_one_screen() {
    let mut rig = Rig::title();
    for _ in 0..40 {
        rig.app.keyboard.push(typed("enter"), rig.now);
        rig.wait(30);
    }
    rig.hides("Turn 0").wait(100).press("enter").shows("Turn 0");
}

#[test]
fn clicks_that_open_nothing_all_count() {
    let mut rig = Rig::opening(Opening::Title);
    let click = rig.press("end enter").click_on("Mouse");
    let before = rig.app.cx.settings.mouse;
    assert_eq!(rig.send(click.clone()).app.cx.settings.mouse, !before);
    assert_eq!(rig.send(click).app.cx.settings.mouse, before);
}
