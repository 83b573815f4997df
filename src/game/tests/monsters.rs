//! Each monster that walks. The shooters are under `aiming`.

use super::*;
use crate::content::Blow;
use Command::{Flip, Step, Wait};
use Dir::{E, N, S, W};

#[test]
fn a_golem_is_blind_to_a_detour_that_a_mastiff_takes() {
    let mut golem = scenario("..... @.#.b");
    golem.wait(5);
    golem.assert_map("..... @.#b.");
    assert_eq!(scenario("..... @.#.m").wait_for(is_hit), Some(4));
}

#[test]
fn an_evading_golem_backs_into_a_corner() {
    let mut game = scenario("@... .b.. ....");
    game.play_all([Flip, Wait, Wait, Wait]);
    game.assert_map("@... .... ...b");
}

/// Runs round the ring, always to the tile that is farthest from the nearest monster.
fn hits_while_circling(picture: &str) -> u32 {
    let mut game = scenario(picture).with_hearts(99);
    for _ in 0..30 {
        let world = &game.state.world;
        let monsters: Vec<_> = world.monsters().all().map(|monster| monster.at).collect();
        let danger = crate::pursuit::DistanceField::measured(world.floor().clone(), &monsters);
        let to = world.floor().moves(world.player().at).max_by_key(|&to| danger.get(to)).unwrap();
        game.play_all([Dir::between(world.player().at, to).map_or(Wait, Step)]);
    }
    99 - game.hearts()
}

#[test]
fn a_loop_saves_you_from_one_mastiff_but_not_from_two_nor_from_a_fast_monster() {
    assert_eq!(hits_while_circling("@...... .#####. ......m"), 0);
    for chasers in [".....mm", "......c", "......w"] {
        assert!(hits_while_circling(&format!("@...... .#####. {chasers}")) > 0, "{chasers}");
    }
}

#[test]
fn an_ermine_on_a_loop_cannot_be_outrun() {
    let mut game = scenario("@.... .###. ....e");
    for _ in 0..3 {
        for (dir, n) in [(E, 4), (S, 2), (W, 4), (N, 2)] {
            game.walk(dir, n);
        }
    }
    assert_eq!(game.stances(), [Stance::Evade]);
}

#[test]
fn an_ermine_is_caught_in_a_dead_end() {
    let mut game = scenario("#@.e..#");
    assert!(matches!(game.walk(E, 4)[..], [Event::Caught(Who { kind: Kind::Ermine, .. })]));
    game.assert_map("#....@#");
}

#[test]
fn a_courser_takes_three_steps_to_two() {
    let mut game = scenario("@..........c");
    game.wait(1);
    game.assert_map("@........c..");
    game.wait(1);
    game.assert_map("@.......c...");
    game.wait(4);
    game.assert_map("@.c.........");
}

#[test]
fn a_ram_marks_its_line_then_tramples_all_on_it() {
    let mut game = scenario("r.t.@...");
    game.wait(1);
    let lanes = game.scene().lanes;
    assert!((1..8).all(|x| lanes.contains(&at(x, 0))));
    let events = game.wait(1);
    game.assert_map("....@..r");
    assert!(matches!(events[1..3], [Event::Slain(_, Blow::Trample), Event::Hit(_, Blow::Trample)]));
}

#[test]
fn a_ram_keeps_to_its_line_and_then_rests_a_turn() {
    let mut game = scenario("r...@.. .......");
    game.play_all([Wait, Step(S), Wait]);
    game.assert_map("......r ....@..");
    assert_eq!(game.hearts(), 3);
}

#[test]
fn a_snare_or_a_flip_stops_a_rush() {
    let mut game = scenario("r.^.@");
    game.wait(2);
    game.assert_map("..r.@");
    let mut game = scenario("r...@");
    game.play_all([Wait, Flip, Flip, Wait]);
    game.assert_map("r...@");
}

#[test]
fn an_adder_heads_for_the_tile_three_ahead_and_then_closes_in() {
    let mut game = scenario(
        "@....
         .....
         .....
         .....
         a....",
    );
    game.wait(3);
    game.assert_map(
        "@....
         ...a.
         .....
         .....
         .....",
    );
    assert!(game.wait_for(is_hit).is_some());
}

#[test]
fn an_evading_adder_lies_unseen_in_grass() {
    let mut game = start(&drawn(r#"@..a."...."#), Options { fog: true, ..Options::default() });
    game.play_all([Flip, Wait, Wait, Wait, Wait]);
    game.assert_map("@....a....");
    assert_eq!(game.scene().monsters, []);
}

#[test]
fn a_mind_given_to_all_replaces_each_ones_own() {
    let with = |mind, picture| {
        start(&drawn(picture), Options { mind: Some(mind), ..Options::default() }).wait_for(is_hit)
    };
    assert_eq!(with(Mind::Field, "..... @.#.b"), Some(4));
    assert_eq!(with(Mind::Brick, "..... @.#.m"), None);
}
