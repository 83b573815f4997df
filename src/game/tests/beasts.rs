//! The monster of each place, the dog and the thief.

use super::*;
use Command::{Fire, Step, Wait};
use Dir::{E, W};

#[test]
fn a_stoker_raises_its_shovel_and_then_sweeps_friend_and_foe() {
    let mut game = tracking(".@kb");
    game.wait(1);
    assert_eq!(game.hearts(), 3);
    game.assert_marks(".!kb");
    assert_eq!(deaths(&game.walk(W, 1)), [(Kind::Golem, Blow::Sweep)]);
}

#[test]
fn a_heron_spears_three_tiles_over_water_but_not_through_a_wall() {
    let is_hit_in = |picture| scenario(picture).wait_for(is_hit);
    assert_eq!(["@~~n", "@~~~n", "@~#n"].map(is_hit_in), [Some(2), None, None]);
    assert_eq!(scenario("@~tn").wait_for_a_death(Blow::Spear), Some(2));
}

#[test]
fn a_jackal_hunts_the_player_only_when_it_has_eaten_every_evader() {
    let mut game = tracking("@j....e");
    assert!(game.wait_for_a_death(Blow::Maul).is_some());
    assert_eq!(game.hearts(), 3);
    assert!(game.wait_for(is_hit).is_some());
}

#[test]
fn a_colossus_cracks_bare_floor_behind_it() {
    let mut game = scenario("@..\".x");
    game.wait(3);
    game.assert_map("@.x\"''");
}

#[test]
fn the_dog_comes_to_heel_and_changes_places_with_the_player() {
    let mut game = tracking("@......d");
    game.wait(6);
    game.assert_map("@.d.....");
    game.walk(E, 2);
    game.assert_map(".d@.....");
    assert_eq!(game.hearts(), 3);
}

#[test]
fn the_dog_eats_what_a_bolt_through_it_has_flipped() {
    let mut game = tracking("@d.t");
    assert_eq!(deaths(&game.play_all([Fire(at(3, 0)), Wait])), [(Kind::Turret, Blow::Strike)]);
}

fn raid(picture: &str) -> Game {
    let mut game = tracking(picture).with_trait(Trait::Thieving, &[0]);
    game.state.world.monsters_mut()[MonsterId(0)].stance = Stance::Evade;
    game.with_find(Find::Heart, at(4, 0))
}

#[test]
fn a_thief_takes_the_heart_and_then_the_stairs() {
    let mut game = raid("@#>...v");
    assert_eq!(game.wait_for(|it| matches!(it, Event::Stole(_))), Some(2));
    assert_eq!(game.wait_for(|it| matches!(it, Event::Fled(_))), Some(4));
    game.assert_map("@#>....");
}

#[test]
fn a_thief_never_passes_the_player_and_his_catch_wins_the_heart() {
    let mut game = raid(">@....v");
    game.wait(6);
    game.assert_map(">@.v...");
    assert!(game.play_all([Command::Dash(E), Step(W)]).contains(&Event::HeartTaken));
    assert_eq!((game.hearts(), game.state.world.player().max_hearts), (4, 4));
}
