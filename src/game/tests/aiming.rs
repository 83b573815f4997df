//! Turning, leading and shots in flight.

use super::*;
use crate::content::Blow;
use crate::text::Named;
use Command::{Fire, Flip, Step, Wait};
use Dir::{E, W};

/// An open square with `centre` in the middle, and `other` four tiles away from it.
fn square(centre: char, other: char, dir: Dir) -> Game {
    let glyph = |tile| match tile {
        _ if tile == at(4, 4) => centre,
        _ if tile == at(4, 4).ahead(dir, 4) => other,
        _ => '.',
    };
    let rows: Vec<_> = Grid::from_fn(9, 9, glyph).rows().map(String::from_iter).collect();
    scenario(&rows.join(" "))
}

#[test]
fn a_turret_swings_the_short_way_and_fires_when_it_bears() {
    let turns = Dir::ALL.iter().map(|&dir| square('t', '@', dir).wait_for(is_shot_fired));
    assert_eq!(turns.flatten().collect::<Vec<_>>(), [1, 1, 2, 3, 3, 3, 2, 1]);
}

#[test]
fn only_a_bolt_behind_costs_an_extra_turn_and_the_crosshair_says_so() {
    let turns = Dir::ALL.iter().map(|&dir| {
        let mut game = square('@', '.', dir);
        let target = at(4, 4).ahead(dir, 4);
        let promised = game.aim(target).turns;
        game.play_all([Fire(target)]);
        assert_eq!((game.state.world.turn(), game.scene().player.heading), (promised, dir));
        promised
    });
    assert_eq!(turns.collect::<Vec<_>>(), [1, 1, 1, 2, 2, 2, 1, 1]);
}

#[test]
fn a_shot_flies_three_tiles_a_turn_with_its_next_tiles_marked() {
    let mut game = scenario("t..........@");
    for marked in ["t!!!.......@", "t..!!!!....@", "t.....!!!!.@", "t........!!!"] {
        game.wait(1);
        let first: Vec<_> = game.state.world.lines().sweep(&game.state.world.shots()[0]).collect();
        game.assert_tiles(&first, marked);
        assert!(first.iter().all(|tile| game.scene().lanes.contains(tile)));
    }
    assert_eq!(game.hearts(), 3);
    game.wait(1);
    assert_eq!(game.hearts(), 2);
}

#[test]
fn walking_at_a_shot_does_not_slip_through_it() {
    let mut game = scenario("t...@");
    game.play_all([Wait, Wait, Step(W)]);
    assert_eq!(game.hearts(), 2);
}

#[test]
fn shooters_hold_fire_when_no_shot_can_land() {
    for picture in ["t..#..@", "t..+..@", r#"t.."..@"#, "s..#..@", "t..............@"] {
        assert_eq!(scenario(picture).wait_for(is_shot_fired), None, "{picture}");
    }
    assert_eq!(scenario("t..~..@").wait_for(is_shot_fired), Some(1));
    let mut runner = scenario("t........@..........");
    assert!(!runner.walk(E, 8).iter().any(is_shot_fired), "it would be out of range by then");
}

const RIVER: &str = "....s.........
                     ~~~~~~~~~~~~~~
                     ~~~~~~~~~~~~~~
                     ~~~~~~~~~~~~~~
                     @.............";

#[test]
fn a_led_shot_hits_one_who_runs_straight_and_misses_one_who_stops() {
    let mut game = scenario(RIVER);
    while !game.walk(E, 1).iter().any(is_shot_fired) {}
    let mut stopper = game.clone();
    assert!(game.walk(E, 3).iter().any(is_hit));
    assert!(!stopper.wait(3).iter().any(is_hit));
}

#[test]
fn a_shot_hits_the_first_actor_in_its_way() {
    let mut game = scenario("t~b~@");
    assert!(matches!(game.wait(2)[1], Event::Slain(Who { kind: Kind::Golem, .. }, Blow::Shot)));
    game.assert_map("t~.~@");
}

#[test]
fn a_slinger_does_not_walk_into_its_own_shot() {
    let mut game = scenario("s.........@");
    assert!(game.wait_for(is_hit).is_some());
    game.assert_map("...s......@");
}

#[test]
fn a_slinger_backs_away_from_one_who_is_close() {
    let mut game = scenario("@.s......");
    game.wait(1);
    game.assert_map("@..s.....");
}

#[test]
fn an_evading_turret_shoots_other_monsters_and_an_evading_slinger_nobody() {
    let mut game = scenario("@..t~~b");
    game.play_all([Flip, Wait, Wait]);
    game.assert_map("@..t~~.");
    let mut game = scenario("@...s~b");
    game.play_all([Flip]);
    assert_eq!(game.wait_for(is_shot_fired), None);
}

#[test]
fn a_bolt_flips_the_first_monster_that_it_hits_for_good() {
    let mut game = scenario("@~~~~b~b");
    game.play_all([Fire(at(7, 0))]);
    assert_eq!(game.stances(), [Stance::Chase; 2], "it is still in flight");
    game.wait(20);
    assert_eq!(game.stances(), [Stance::Evade, Stance::Chase]);
}

#[test]
fn a_bolt_needs_another_tile_of_the_map() {
    for target in [at(0, 0), at(3, 0), at(i32::MIN, i32::MAX)] {
        assert_eq!(scenario("@..").play(Fire(target)), Err(Refusal::BadTarget));
    }
}

#[test]
fn the_crosshair_shows_the_line_of_fire_up_to_the_wall() {
    let game = scenario("@..~.#..");
    game.assert_tiles(&game.aim(at(2, 0)).path, "@!!!!#..");
}

#[test]
fn a_bolt_at_the_lead_mark_meets_a_runner_that_one_straight_at_it_misses() {
    let mut game = scenario(
        "@............
         #~~~~~~~~~~~~
         #~~~~~~~~~~~~
         #~~~~~~~~~~~~
         ##b..........",
    );
    game.play_all([Flip, Wait]);
    let flips = |target| {
        let events = game.clone().play_all([Fire(target), Wait, Wait, Wait]);
        events.iter().any(|event| matches!(event, Event::Flipped(..)))
    };
    assert!(flips(game.aim(at(3, 4)).lead.unwrap()) && !flips(at(3, 4)));
}

#[test]
fn the_crosshair_says_what_would_catch_the_monster_that_a_bolt_turns() {
    let reach = |picture: &str| {
        let target = at(picture.find('m').unwrap() as i32, 0);
        tracking(picture).outcome_of_shot(target).reach
    };
    assert_eq!(reach("@m#"), Some(Catch::Step));
    assert_eq!(reach("@m......"), Some(Catch::Dash));
    assert_eq!(reach("@.m....."), Some(Catch::Beyond));
    assert_eq!(tracking("@...").outcome_of_shot(at(2, 0)).reach, None);
}
