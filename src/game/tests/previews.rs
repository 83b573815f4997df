//! What the player is told of a move before making it.

use super::*;
use Command::{Fire, Step, Wait};
use Dir::E;

#[test]
fn a_move_that_gets_a_monster_killed_says_so() {
    let victims = |picture| {
        let kills = scenario(picture).scene().kills;
        Vec::from_iter(kills.iter().map(|it| (it.at, it.victims[0].who.at, it.victims[0].blow)))
    };
    assert_eq!(victims(".@b~"), [(at(2, 0), at(2, 0), Blow::Water)]);
    assert_eq!(victims(".@|.b"), [(at(2, 0), at(4, 0), Blow::Crush)]);
    assert_eq!(victims(".@.b~"), []);
}

#[test]
fn a_preview_gives_each_monsters_move_in_their_order() {
    let mut game = tracking("b@'...b");
    game.walk(E, 1);
    let mut moves = |command| {
        Vec::from_iter(
            game.preview(command).iter().map(|it| (it.who.at.x, it.to.x, it.fate, it.strikes)),
        )
    };
    assert_eq!(moves(Wait), [(1, 1, None, true), (5, 4, None, false)]);
    assert_eq!(moves(Step(E)), [(1, 2, Some(Blow::Fall), false), (5, 4, None, false)]);
}

#[test]
fn a_preview_leaves_out_what_is_unseen() {
    assert_eq!(scenario("@......b....}").preview(Wait), []);
}

#[test]
fn the_preview_of_a_bolt_tells_of_a_drowning() {
    let stone = tracking("@.b~").with_trait(Trait::Stone, &[0]);
    for mut game in [stone, tracking("@~t.").with_upgrades(&[Upgrade::Harpoon])] {
        let kills = game.outcome_of_shot(at(2, 0)).kills;
        assert_eq!(Vec::from_iter(kills.iter().map(|it| it.blow)), [Blow::Water]);
    }
}

#[test]
fn a_shot_backwards_takes_one_turn_in_the_hunt_and_two_on_a_map() {
    let turns = |mut game: Game| {
        let told = game.aim(at(0, 0)).turns;
        game.play_all([Fire(at(0, 0))]);
        (told, game.state.world.turn())
    };
    assert_eq!([tracking("b~~@"), scenario("b~~@")].map(turns), [(1, 1), (2, 2)]);
}
