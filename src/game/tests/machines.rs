//! Carts, tunnels, sluices, cages, cracks and pillars.

use std::collections::BTreeSet;

use super::*;
use Command::{Dash, Step, Wait};
use Dir::{E, S, SE, W};

#[test]
fn a_cart_rolls_to_the_end_of_its_rails_over_whatever_is_there() {
    let mut game = tracking("@%----bb");
    game.wait(2);
    let line = game.scene().machine_lines;
    game.assert_tiles(&line, "@%!!!!..");
    assert_eq!(deaths(&game.walk(E, 1)), [(Kind::Golem, Blow::Crush); 2]);
    game.assert_map("@----%..");
}

#[test]
fn a_cart_needs_a_rail_ahead_and_no_corner_between() {
    assert_eq!(scenario("-@%.").play(Step(E)), Err(Refusal::Stuck(Terrain::Cart)));
    assert_eq!(scenario("@#.. .%--").play(Step(SE)), Err(Refusal::Corner));
    let mut game = scenario("@... .%--");
    game.walk(SE, 1);
    game.assert_map("@... .--%");
}

#[test]
fn a_cart_sets_the_next_one_rolling() {
    let mut game = scenario("@%-%--");
    game.walk(E, 1);
    game.assert_map("@-%--%");
}

#[test]
fn a_cart_stops_at_what_it_can_only_knock_flat() {
    let mut game = tracking("@%-v-").with_ground(Terrain::Rail, at(3, 0));
    assert!(game.walk(E, 1).iter().any(|it| matches!(it, Event::Floored(_))));
    game.assert_map("@-%v-");
}

#[test]
fn a_ram_sets_a_cart_rolling_but_not_round_a_corner() {
    let mut game = scenario("r.@.%-- .......");
    game.play_all([Wait, Step(S)]);
    game.assert_map("...r--% ..@....");
    let mut game = scenario("r... .@#. ..%-");
    game.play_all([Wait, Step(W)]);
    game.assert_map(".... @r#. ..%-");
}

#[test]
fn a_cart_that_a_monster_pushes_is_marked_and_hurts() {
    let mut game = scenario("k%-@").with_ground(Terrain::Rail, at(3, 0));
    game.state.world.monsters_mut()[MonsterId(0)].mood = Mood::WoundUp(None);
    game.assert_marks("k%!!");
    game.wait(1);
    game.assert_map("k-%@");
    assert_eq!(game.hearts(), 2);
}

#[test]
fn a_step_or_a_dash_onto_a_hole_comes_out_of_its_twin() {
    let mut game = scenario("@1#2#1");
    game.walk(E, 1);
    game.assert_map(".1#2#@");
    let mut game = tracking("@.1#1");
    game.play_all([Dash(E)]);
    game.assert_map("..1#@");
}

#[test]
fn an_evader_on_the_far_hole_is_caught_and_a_chaser_stops_it_up() {
    for (picture, after) in [("@1#1e", ".1#@."), ("@1#1t", ".@#t.")] {
        let mut game = tracking(picture);
        game.state.world.monsters_mut().relocate(MonsterId(0), at(3, 0));
        game.walk(E, 1);
        game.assert_map(after);
    }
}

#[test]
fn only_small_beasts_take_a_tunnel() {
    let is_hit_in = |picture| scenario(picture).wait_for(is_hit);
    assert_eq!(["@.1#1.f", "@.1#1.m"].map(is_hit_in), [Some(4), None]);
    let mut game = scenario("@.e1#1..");
    game.wait(1);
    game.assert_map("@..1#e..");
}

#[test]
fn a_tunnel_caves_in_on_the_pack_if_a_small_beast_follows_the_player() {
    let mut game = scenario(".f..#..\n..1@#1.\n.b..#..");
    let buried = BTreeSet::from_iter(deaths(&game.walk(W, 1)).into_iter().map(|it| it.0));
    assert_eq!(buried, [Kind::Ferret, Kind::Golem].into());
    assert!(game.state.world.tunnels().is_empty());
    assert_eq!(game.state.world.player().at, at(5, 1));
}

#[test]
fn a_lever_stays_down_until_another_is_thrown() {
    let mut game = scenario("@/./#_");
    game.walk(E, 2);
    game.assert_map(".;@/#{");
    game.walk(E, 1);
    game.assert_map("./.@#_");
}

#[test]
fn a_lever_floods_the_dry_channels_a_turn_later_and_drains_the_others() {
    let mut game = tracking("@/.__.b{");
    game.walk(E, 1);
    game.assert_map(".@.,,b.{");
    assert_eq!(game.scene().lanes, [at(3, 0), at(4, 0)]);
    assert_eq!(deaths(&game.wait(1)), [(Kind::Golem, Blow::Water)]);
    game.assert_map(".@.{{.._");
}

#[test]
fn a_flood_takes_the_players_charges_and_no_heart() {
    let mut game = tracking("@/_#");
    game.walk(E, 2);
    game.assert_map(".@{#");
    assert_eq!((game.hearts(), game.charges()), (3, 0));
}

#[test]
fn a_flood_washes_a_find_onto_the_bank() {
    let mut game = tracking("@/_.").with_find(Find::Idol, at(2, 0));
    game.play_all([Step(E), Wait]);
    assert_eq!(game.scene().finds, [(at(3, 0), Find::Idol)]);
}

#[test]
fn an_evader_works_a_lever_and_a_chaser_does_not() {
    for (picture, after) in [("@e/.._", "@.e..,"), ("@./b._", "@.b.._")] {
        let mut game = scenario(picture);
        game.wait(1);
        game.assert_map(after);
    }
}

#[test]
fn a_latch_opens_the_nearest_cage_once() {
    let mut game = scenario("[....@<..[");
    game.walk(E, 1);
    game.assert_map("[.....@..j");
    game.play_all([Command::Flip]);
    assert_eq!(game.stances(), [Stance::Chase]);
    game.walk(W, 1);
    assert_eq!(game.state.world.terrain()[at(6, 0)], Terrain::Floor);
}

#[test]
fn a_crack_falls_in_behind_the_player_with_whatever_has_followed() {
    let mut game = tracking("b@'..");
    assert_eq!(deaths(&game.walk(E, 2)), [(Kind::Golem, Blow::Fall)]);
    game.assert_map("..0@.");
}

#[test]
fn a_crack_bears_monsters_and_a_dash_passes_over_it() {
    let mut game = tracking("@'..'.b");
    game.play_all([Wait, Wait, Dash(E)]);
    game.assert_map(".'@b'..");
}

#[test]
fn a_pillar_falls_four_tiles_and_fills_pits() {
    let mut game = tracking("@|.b0b0");
    assert_eq!(deaths(&game.walk(E, 1)), [(Kind::Golem, Blow::Crush); 2]);
    game.assert_map("@.....0");
}

#[test]
fn a_pillar_brings_down_the_next_and_stops_at_a_wall() {
    let mut game = tracking("@|.|..b#t");
    game.walk(E, 1);
    game.assert_map("@......#t");
}

#[test]
fn undo_puts_a_machine_back() {
    let mut game = scenario("@|.0/_>");
    let mut history = History::new(&game);
    for command in [Step(E); 5] {
        game.play_all([command]);
        history.record(Deed::Command(command), &game);
    }
    game.assert_map("....@,>");
    history.rewind(0, &mut game);
    game.assert_map("@|.0/_>");
    assert!(!game.state.world.floor().is_walkable(at(3, 0)));
}
