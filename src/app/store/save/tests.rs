use proptest::prelude::*;

use super::Saved;
use crate::chance::{Dice, Stream, dice};
use crate::content::{Kind, Place};
use crate::game::hunt::Terms;
use crate::game::rules::{Arrival, FlipStage};
use crate::game::tests::{brawling_hunt, brawling_in_fog, fog_scenario, random_command};
use crate::game::{Command, Game, Mode, Status};
use crate::map::read::MapFile;
use crate::map::{Draft, write};
use crate::text::Named;

fn encoded(game: &Game) -> Vec<u8> {
    Saved { state: game.state().clone(), log: Vec::new(), replay: "test".into() }.encode()
}

fn resumed(game: &Game) -> Game {
    Game::new(Saved::decode(&encoded(game)).expect("the save is sound").state)
}

#[test]
fn a_save_keeps_shots_in_flight_and_running_flips() {
    let mut game = fog_scenario("t.......@~b");
    game.play_all([Command::Fire(crate::grid::Pos::new(10, 0)), Command::Wait]);
    let world = &game.state().world;
    assert!(
        !world.shots().is_empty() && world.monsters().all().any(|it| it.flip != FlipStage::Ready)
    );
    let mut twin = resumed(&game);
    assert_eq!(twin.play_all([Command::Wait; 6]), game.play_all([Command::Wait; 6]));
    assert_eq!(twin.scene(), game.scene());
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let good: serde_json::Value = serde_json::from_slice(&encoded(&fog_scenario("@.m#"))).unwrap();
    let faults = [
        ("/player/at", "[3,0]"),
        ("/player/at", "[2,0]"),
        ("/player/hearts", "0"),
        ("/run/depth", "11"),
        ("/hunt/route/0", r#""deeps""#),
        ("/sight", "0"),
        ("/trace", "[9,9]"),
        ("/schedule", "[]"),
        ("/terrain", r#"["..",""]"#),
        ("/replay", r#""../x""#),
        ("/tick", "5"),
    ];
    for (field, value) in faults {
        let mut save = good.clone();
        *save.pointer_mut(field).unwrap() = value.parse().unwrap();
        assert!(Saved::decode(save.to_string().as_bytes()).is_err(), "{field} = {value}");
    }
    assert!(Saved::decode(good.to_string().as_bytes()).is_ok());
}

/// A monster needs only its row in the bestiary.
#[test]
fn every_monster_goes_through_a_written_map_a_floor_and_a_save() {
    for &kind in Kind::ALL {
        let map = MapFile::typed(&format!("legend: 1={kind}\n#@....1#")).read(1).unwrap().map;
        let written = write::typed(&Draft { tiles: map.tiles(), header: map.header });
        let (breed, at) = MapFile::typed(&written).read(1).unwrap().map.monsters[0];
        let mut state = fog_scenario("#@.....#").state().clone();
        state.world.arrivals_mut().push(Arrival { turn: 1, at, breed });
        let mut game = Game::new(state);
        game.play_all([Command::Wait; 2]);
        assert_eq!(resumed(&game).scene().monsters[0].kind, kind);
    }
}

/// The first floor of a place, as if a hunt had come to it, with the hearts to last there.
fn hunt_in(place: Place, seed: u64) -> Game {
    let terms = Terms { rank: 3, ..Terms::FIRST };
    let mut state =
        Game::start_hunt(Terms { practice: Some(place), ..terms }, seed).state().clone();
    if let Mode::Hunt(hunt) = &mut state.mode {
        hunt.terms = terms;
    }
    let player = state.world.player_mut();
    (player.hearts, player.max_hearts) = (30, 30);
    Game::new(state)
}

fn assert_resumes_as_unbroken(mut game: Game, dice: &mut Dice) {
    let mut twin = resumed(&game);
    for step in 0..60 {
        let command = random_command(&game.state().world, dice);
        assert_eq!(twin.play(command), game.play(command));
        if step % 7 == 0 && game.state().world.status() == Status::Playing {
            twin = resumed(&twin);
        }
    }
    assert_eq!(encoded(&twin), encoded(&game));
    assert_eq!(twin.patient().scene(), game.patient().scene());
}

#[test]
fn a_hunt_that_is_resumed_in_any_place_goes_on_exactly_as_the_unbroken_one() {
    for &place in Place::ALL {
        for seed in 0..3 {
            assert_resumes_as_unbroken(hunt_in(place, seed), &mut dice(seed, Stream::Lab, 0));
        }
    }
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(30))]

    #[test]
    fn a_resumed_brawl_goes_on_exactly_as_the_unbroken_one(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        let game = if seed % 2 == 0 { brawling_hunt(dice) } else { brawling_in_fog(dice) };
        assert_resumes_as_unbroken(game, dice);
    }
}
