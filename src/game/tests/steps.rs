//! The rules on every map.

use super::*;
use crate::content::Blow;
use crate::game::rules::Ability;
use Command::{Dash, Fire, Flip, Step, Wait};
use Dir::{E, N, NE, S, SE, W};

#[test]
fn a_step_goes_to_any_of_eight_neighbours_in_one_turn() {
    for to in at(1, 1).neighbours() {
        let mut game = scenario("... .@. ...");
        game.walk(Dir::between(at(1, 1), to).unwrap(), 1);
        assert_eq!((game.state.world.player().at, game.state.world.turn()), (to, 1));
    }
}

#[test]
fn a_refused_step_says_why_and_costs_nothing() {
    let mut game = scenario(
        ".#...
         .@~.m
         .....",
    );
    let refusals = [Step(N), Step(E), Step(NE), Step(SE), Dash(W)].map(|it| game.play(it));
    use Refusal::{Corner, Deep, Lacks, Solid};
    assert_eq!(
        refusals,
        [Solid(Terrain::Wall), Deep(Terrain::Water), Corner, Corner, Lacks(Ability::Dash)].map(Err)
    );
    game.assert_map(".#... .@~.m .....");
    assert_eq!(game.state.world.turn(), 0);
}

#[test]
fn actors_do_not_block_corners() {
    let mut game = scenario("@t t.");
    game.walk(SE, 1);
    game.assert_map(".t t@");
}

#[test]
fn a_monster_cannot_strike_round_a_corner() {
    let mut game = scenario("@# .m");
    game.wait(1);
    game.assert_map("@# m.");
    assert_eq!(game.hearts(), 3);
}

#[test]
fn a_chaser_takes_a_heart_and_stays_where_it_is_until_none_is_left() {
    let mut game = scenario("#@.m#");
    game.wait(2);
    game.assert_map("#@m.#");
    assert_eq!(game.hearts(), 2);
    game.wait(2);
    assert_eq!(game.state.world.status(), Status::Lost(Loss::Slain(Kind::Mastiff, Blow::Strike)));
    assert_eq!(game.play(Wait), Err(Refusal::Over));
}

#[test]
fn a_mastiff_told_to_evade_backs_down_the_corridor() {
    let mut game = scenario("#@.m...#");
    game.play_all([Flip, Wait]);
    game.assert_map("#@..m..#");
}

#[test]
fn tab_flips_every_stance_but_the_wardens_and_takes_no_turn() {
    let mut game = scenario("@...m.e.w");
    game.play_all([Flip]);
    assert_eq!(game.stances(), [Stance::Evade, Stance::Chase, Stance::Chase]);
    assert_eq!(game.state.world.turn(), 0);
}

#[test]
fn a_limit_on_flips_counts_tab_and_bolts_together() {
    let mut map = drawn("@........b");
    map.header.flips = Some(2);
    let mut game = start(&map, Options::default());
    game.play_all([Flip, Fire(at(9, 0))]);
    assert_eq!([Flip, Fire(at(9, 0))].map(|it| game.play(it)), [Refusal::NoFlips; 2].map(Err));
}

#[test]
fn a_shove_moves_the_chaser_and_not_the_player() {
    let mut game = scenario("@t..");
    game.walk(E, 1);
    game.assert_map("@.t.");
    assert_eq!(game.state.world.turn(), 1);
}

#[test]
fn a_shove_cannot_be_repeated_for_four_turns() {
    let mut game = scenario("@m..").with_hearts(9);
    game.walk(E, 1);
    for turns in [4, 3, 2, 1] {
        assert_eq!(game.play(Step(E)), Err(Refusal::ShoveNotReady(turns)));
        game.wait(1);
    }
    assert!(matches!(game.walk(E, 1)[..], [Event::Shoved(_)]));
}

#[test]
fn a_shove_needs_room_and_water_drowns() {
    for blocked in ["@m#", "@mb."] {
        assert_eq!(scenario(blocked).play(Step(E)), Err(Refusal::ShoveBlocked(Kind::Mastiff)));
    }
    let mut game = scenario("@m~");
    game.walk(E, 1);
    game.assert_map("@.~");
    assert_eq!(game.state.world.status(), Status::Won);
}

#[test]
fn a_snare_holds_the_player_for_two_turns_once() {
    let mut game = scenario("@^..");
    game.walk(E, 3);
    game.assert_map(".@..");
    game.play_all([Step(E), Step(W), Step(W)]);
    game.assert_map("@...");
}

#[test]
fn a_snare_holds_a_monster_for_two_turns() {
    let mut game = scenario("@...^m");
    game.wait(3);
    game.assert_map("@...m.");
    game.wait(1);
    game.assert_map("@..m..");
}

#[test]
fn the_exit_opens_when_all_loot_is_taken() {
    let mut game = scenario("@>$");
    assert_eq!(game.walk(E, 2), [Event::Locked { loot_left: 1 }, Event::Looted]);
    assert_eq!(game.state.world.status(), Status::Playing);
    game.walk(W, 1);
    assert_eq!(game.state.world.status(), Status::Won);
}

#[test]
fn a_map_is_won_by_whichever_goals_it_has() {
    let after_a_step = |picture| {
        let mut game = scenario(picture);
        game.walk(E, 1);
        game.state.world.status() == Status::Won
    };
    assert_eq!(["@$.m", "@>.m", "@e", "@e#w"].map(after_a_step), [true; 4]);
    assert_eq!(["@$$", "@e>", "@e.e", "@."].map(after_a_step), [false; 4]);
}

#[test]
fn the_winning_step_is_never_punished() {
    let mut game = scenario("@m >.").with_hearts(1);
    game.walk(S, 1);
    assert_eq!((game.state.world.status(), game.hearts()), (Status::Won, 1));
}

#[test]
fn of_two_monsters_that_want_one_tile_the_first_in_the_queue_has_it() {
    let mut game = scenario(
        "..b
         @..
         ..b",
    );
    game.wait(1);
    game.assert_map(
        "...
         @b.
         .b.",
    );
    assert_eq!(game.state.world.monsters().at(at(1, 1)), Some(MonsterId(0)));
}

#[test]
fn monsters_are_added_by_the_seed_and_at_a_distance() {
    let map = drawn("@............ ............. .............");
    let places = |seed| {
        let game = Game::on_map(&map, "test", Options { seed, ..Options::default() }).unwrap();
        game.state.world.monsters().all().map(|monster| monster.at).collect::<Vec<_>>()
    };
    assert!(places(1) == places(1) && places(1) != places(2));
    assert!(places(1).len() == 3 && places(1).iter().all(|at| at.x >= 6));
    let crowd = Options { monsters: Some(39), ..Options::default() };
    assert!(Game::on_map(&map, "test", crowd).is_err());
}
