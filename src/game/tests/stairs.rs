//! What a floor pays, giving it up, and the planks that keep the way open.

use super::*;
use Command::{GiveUp, Step, Wait};
use Dir::E;

#[test]
fn each_kill_of_a_turn_pays_one_loot_more_than_the_last() {
    let mut game = tracking("@|bbb");
    game.state.world.player_mut().charges = Some(1);
    assert!(game.walk(E, 1).contains(&Event::Bounty { kills: 3, loot: 6 }));
    assert!(game.hunt().purse == 6 && game.charges() > 1);
}

#[test]
fn a_catch_and_a_kill_on_a_plain_map_pay_no_bounty() {
    for mut game in [tracking("@e"), scenario(">@|b")] {
        assert!(!game.walk(E, 1).iter().any(|it| matches!(it, Event::Bounty { .. })));
    }
}

#[test]
fn giving_up_costs_a_heart_but_never_the_last() {
    let after = |hearts| {
        let mut game = tracking("@>").with_task(TaskKind::Stand, 1, 0, &[]).with_hearts(hearts);
        game.play_all([GiveUp]);
        game.hearts()
    };
    assert_eq!([3, 1].map(after), [2, 1]);
}

#[test]
fn giving_up_takes_no_turn_and_costs_the_upgrade() {
    let after = |command| {
        let mut game = tracking("@>").with_task(TaskKind::Stand, 1, 0, &[]);
        game.play_all([command, Step(E)]);
        let upgrades = game.hunt().offer.iter().filter(|it| matches!(it, Ware::Upgrade(_))).count();
        (game.state.is_floor_over(), game.state.world.turn(), upgrades)
    };
    assert_eq!([Wait, GiveUp].map(after), [(true, 2, 3), (true, 1, 0)]);
}

#[test]
fn there_is_no_giving_up_a_map_or_the_last_floor_or_what_is_done() {
    for mut game in [scenario("@$>"), tracking("@>").at_depth(10), fog_scenario("@>")] {
        assert_eq!(game.play(GiveUp), Err(Refusal::NothingToGiveUp));
    }
}

#[test]
fn planks_are_laid_in_a_hunt_when_the_way_to_the_stairs_is_cut() {
    for (mut game, after) in [(tracking(">@'."), ">.)@"), (scenario(">@'."), ">.0@")] {
        game.walk(E, 2);
        game.assert_map(after);
    }
}

#[test]
fn no_planks_are_laid_while_there_is_another_way() {
    let mut game = tracking(">@'. ....");
    game.walk(E, 2);
    game.assert_map(">.0@ ....");
}

#[test]
fn one_who_can_reach_a_lever_gets_planks_only_once_the_stairs_are_open() {
    let mut game = tracking(">_@/");
    game.play_all([Step(E), Wait, Wait]);
    game.assert_map(">{.@");
    game.play_all([GiveUp]);
    game.assert_map(">).@");
}

#[test]
fn at_the_lift_planks_are_laid_to_a_rival_who_is_cut_off() {
    let mut game = tracking("v..@'.>").at_depth(10).with_task(TaskKind::Rival, 1, 0, &[]);
    game.walk(E, 2);
    assert_eq!(game.state.world.terrain()[at(4, 0)], Terrain::Planks);
}
