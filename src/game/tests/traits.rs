//! Each trait's rule, and its answer.

use super::*;
use crate::content::Blow;
use crate::grid::Dir::{E, W};
use Command::{Dash, Fire, Flip, Step, Wait};
use Stance::{Chase, Evade};

fn is_catch(event: &Event) -> bool {
    matches!(event, Event::Caught(_))
}

#[test]
fn a_step_at_stone_is_a_shove_even_when_it_evades() {
    let mut game = tracking("@m...").with_trait(Trait::Stone, &[0]);
    assert!(!game.play_all([Flip, Step(E)]).iter().any(is_catch));
    game.assert_map("@..m.");
}

#[test]
fn flipped_stone_backs_into_water_where_flesh_does_not() {
    let pond = "..... .@m~. .....";
    let drowns = |mut game: Game| {
        game.play_all([Flip, Wait]).iter().any(|it| matches!(it, Event::Slain(_, Blow::Water)))
    };
    assert!(drowns(tracking(pond).with_trait(Trait::Stone, &[0])));
    assert!(!drowns(tracking(pond)));
    assert!(drowns(tracking(pond).with_upgrades(&[Upgrade::Panic])));
}

#[test]
fn a_shell_turns_a_catch_from_the_front_but_not_a_dash_from_behind() {
    let mut game = tracking("@.m.......").with_trait(Trait::Shelled, &[0]);
    game.play_all([Wait, Flip]);
    assert_eq!(game.scene().monsters[0].heading, Some(W));
    assert!(!game.clone().walk(E, 1).iter().any(is_catch));
    assert!(game.play_all([Wait, Dash(E)]).iter().any(is_catch));
}

#[test]
fn a_skittish_monster_steps_as_it_is_flipped_unless_it_is_cornered() {
    let flipped = |picture| {
        let mut game = tracking(picture).with_trait(Trait::Skittish, &[0]);
        game.play_all([Flip]);
        game
    };
    flipped("@m...").assert_map("@.m..");
    assert!(flipped("@m#").walk(E, 1).iter().any(is_catch));
}

#[test]
fn twins_always_have_opposite_stances() {
    let mut game = tracking("@.m~........m").with_trait(Trait::Twinned, &[0, 1]).with_hearts(20);
    assert_eq!(game.stances(), [Chase, Evade]);
    assert_eq!(game.play_all([Flip])[0], Event::HornBlown(2));
    assert_eq!(game.stances(), [Evade, Chase]);
    for _ in 0..9 {
        game.wait(1);
        assert_ne!(game.stances()[0], game.stances()[1]);
    }
}

#[test]
fn the_deaf_ignore_the_horn_and_not_the_bolt() {
    let mut game = tracking("@..m..").with_trait(Trait::Deaf, &[0]);
    game.play_all([Flip]);
    assert_eq!((game.stances(), game.charges()), (vec![Chase], 5));
    game.play_all([Fire(at(3, 0))]);
    assert_eq!(game.stances(), [Evade]);
}

#[test]
fn a_howl_turns_the_evaders_near_it_to_the_chase() {
    let mut game = tracking("@m~m~.....e").with_trait(Trait::Howling, &[0]);
    game.play_all([Flip, Step(E)]);
    assert_eq!(game.stances(), [Chase, Evade]);
}

#[test]
fn a_map_is_won_without_its_stone_monsters() {
    let mut game = scenario("b#@e#").with_trait(Trait::Stone, &[0]);
    game.walk(E, 1);
    assert_eq!(game.state.world.status(), Status::Won);
}
