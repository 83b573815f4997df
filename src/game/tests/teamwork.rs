//! In the hunt monsters hold their fire for one another, and make way. On a map they do not.

use super::*;

#[test]
fn a_turret_does_not_shoot_through_a_friend() {
    let fires = |mut game: Game| game.wait_for(is_shot_fired).is_some();
    assert!(fires(scenario("t.b~@")) && fires(tracking("t..~@")));
    assert!(!fires(tracking("t.b~@")));
}

#[test]
fn a_ram_marks_no_line_through_a_friend() {
    let marks = |mut game: Game| game.wait(1).iter().any(|it| matches!(it, Event::WoundUp(..)));
    assert!(marks(scenario("r.b...@")) && !marks(tracking("r.b...@")));
}

#[test]
fn a_chaser_wakes_a_sleeper_that_is_in_its_way() {
    let wakes = |mut game: Game| game.wait(4).iter().any(|it| matches!(it, Event::Woke(_)));
    assert!(wakes(tracking("m.B......@")) && !wakes(tracking("..B......@")));
}

#[test]
fn a_slinger_wakes_the_sleeper_in_its_way() {
    assert!(tracking("s.C.......@").wait_for(|it| matches!(it, Event::Woke(_))).is_some());
}

#[test]
fn a_slinger_presses_on_when_a_chaser_is_stuck_behind_it() {
    let nearest = |picture| {
        let mut game = tracking(picture).with_hearts(99);
        game.wait(12);
        game.state.world.monsters().all().map(|it| it.at.x).max()
    };
    assert!(nearest("ms.....@") > nearest(".s.....@"));
}

#[test]
fn there_is_no_hiding_from_the_warden_behind_a_goat() {
    let is_found = |mut game: Game| game.wait_for(is_hit).is_some();
    assert!(is_found(tracking("@...g..w")) && !is_found(scenario("@...g..w")));
}
