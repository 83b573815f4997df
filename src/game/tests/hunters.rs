//! What each hunter can do that the others cannot.

use super::*;
use crate::game::hunt::{TOP_RANK, rule_of_rank};
use crate::game::rules::Ability;
use crate::grid::Dir::{E, W};
use Command::{Dash, Fire, Flip, Step};

#[test]
fn the_mason_has_no_bolt_and_flips_what_he_slams() {
    let mut game = hunt_scenario(Hunter::Mason, "..@m#");
    assert_eq!(game.play(Fire(at(3, 0))), Err(Refusal::Lacks(Ability::Bolt)));
    assert_eq!(game.play(Dash(W)), Err(Refusal::Lacks(Ability::Dash)));
    game.walk(E, 1);
    assert_eq!((game.stances(), game.hearts(), game.charges()), (vec![Stance::Evade], 3, 5));
}

#[test]
fn the_trapper_sets_a_snare_underfoot_which_holds_and_flips() {
    let mut game = hunt_scenario(Hunter::Trapper, "..@m");
    game.play_all([Flip]);
    assert_eq!((game.state.world.turn(), game.play(Flip)), (0, Err(Refusal::NoPlaceForSnare)));
    game.play_all([Step(W), Step(E)]);
    game.assert_map("..@.");
}

#[test]
fn a_snare_holds_the_deaf_but_does_not_flip_them() {
    let mut game = hunt_scenario(Hunter::Trapper, "..@m").with_trait(Trait::Deaf, &[0]);
    game.play_all([Flip, Step(W)]);
    let monster = game.scene().monsters[0];
    assert_eq!((monster.stance, monster.condition), (Stance::Chase, Some(Condition::Held)));
}

#[test]
fn monsters_go_for_the_shades_shadow() {
    let mut game = hunt_scenario(Hunter::Shade, "..... ..@.m .....");
    game.play_all([Flip, Step(Dir::NE)]);
    game.wait(2);
    assert_eq!((game.hearts(), game.scene().decoy), (3, Some(at(2, 1))));
}

#[test]
fn no_shadow_fools_the_deaf() {
    let mut game = hunt_scenario(Hunter::Shade, "..... ..@.m .....").with_trait(Trait::Deaf, &[0]);
    game.play_all([Flip, Step(Dir::NE)]);
    assert_eq!(game.hearts(), 2);
}

#[test]
fn no_shadow_fools_the_warden() {
    let mut game = hunt_scenario(Hunter::Shade, "..... ..@.w .....");
    game.play_all([Flip, Step(Dir::NE)]);
    assert_eq!(game.hearts(), 2);
}

#[test]
fn a_fading_shadow_flips_a_monster_that_has_come_onto_it() {
    let mut game = hunt_scenario(Hunter::Shade, "......@b");
    game.play_all([Flip, Step(W), Step(W), Step(W)]);
    game.state.world.monsters_mut().relocate(MonsterId(0), at(6, 0));
    game.state.world.monsters_mut()[MonsterId(0)].held_through = 9;
    game.wait(2);
    assert_eq!(game.stances(), [Stance::Evade]);
}

#[test]
fn every_rank_above_the_first_has_a_rule() {
    let ranks = (0..=TOP_RANK + 1).filter(|&rank| rule_of_rank(rank).is_some());
    assert_eq!(Vec::from_iter(ranks), Vec::from_iter(1..=10));
    let hearts = |rank| Game::start_hunt(Terms { rank, ..Terms::FIRST }, 1).hearts();
    assert_eq!(hearts(TOP_RANK) + 2, hearts(0));
}
