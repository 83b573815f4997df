//! The floors that a hunt draws.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;

use super::random_play::{meddling_command, play_at_random};
use super::*;
use crate::chance::{Dice, Stream, dice, seeded_cases};
use crate::content::{Place, Traits};
use crate::game::hunt::TOP_RANK;
use crate::pursuit::DistanceField;

/// Each floor of a hunt, by the stairs that the bits of `turns` choose.
fn floors(terms: Terms, seed: u64, turns: u32) -> impl Iterator<Item = Game> {
    let next = move |game: &Game| {
        let mut game = Some(game.clone()).filter(|it| !it.floors_below().unwrap().is_empty())?;
        let stairs: Vec<_> = game.state.world.exits().collect();
        game.state.world.player_mut().at =
            stairs[(turns >> game.hunt().depth) as usize % stairs.len()];
        game.hunt().offer = vec![Ware::Leave];
        game.play_all([Command::Choose(0)]);
        Some(game)
    };
    std::iter::successors(Some(Game::start_hunt(terms, seed)), next)
}

/// Each floor of each place, for any hunter. The lift comes once for each life of the rival.
fn every_floor(seed: u64) -> impl Iterator<Item = Game> {
    let hunter = Hunter::ALL[seed as usize % Hunter::ALL.len()];
    let practice = move |&place| Terms { hunter, rank: 0, practice: Some(place) };
    let floors = Place::ALL.iter().map(practice).flat_map(move |terms| floors(terms, seed, 0));
    let next_phase = |game: &Game| {
        let task = game.state.world.goal().task().filter(|it| it.kind == TaskKind::Rival)?;
        (task.left > 1).then(|| game.clone().with_the_rival_caught())
    };
    floors.map(Game::hardy).flat_map(move |game| std::iter::successors(Some(game), next_phase))
}

impl Game {
    /// It lasts through any play, and solves no table, which would take too long for every case.
    fn hardy(mut self) -> Self {
        *self.state.world.mind_mut() = Some(Mind::Field);
        self.with_hearts(1000)
    }

    fn rival(&self) -> Option<MonsterId> {
        self.state.world.monsters().select(|it| it.kind == Kind::Rival).pop()
    }

    /// Puts the rival under the player's next step, as soon as he is on the floor.
    pub(super) fn with_the_rival_caught(mut self) -> Self {
        for _ in 0..20 {
            let world = &self.state.world;
            let here = world.player().at;
            let beside = world.floor().steps(here).find(|&at| world.is_vacant(at));
            if let Some((id, at)) = self.rival().zip(beside).filter(|_| !world.is_held()) {
                let monsters = self.state.world.monsters_mut();
                monsters.relocate(id, at);
                monsters[id].stance = Stance::Evade;
                monsters[id].traits = Traits::NONE;
                self.walk(Dir::between(here, at).unwrap(), 1);
                return self;
            }
            // Nobody hems the player in for ever.
            for id in
                world.monsters().select(|it| it.at.steps_to(here) == 1 && it.kind != Kind::Rival)
            {
                self.state.world.monsters_mut().remove(id);
            }
            self.wait(1);
        }
        panic!("the rival does not come to\n{}", self.layout());
    }

    /// Works the machines for a while, and stops short of leaving the floor.
    fn meddle(&mut self, dice: &mut Dice) {
        for _ in 0..dice.random_range(10..70) {
            let mut next = self.clone();
            if next.play(meddling_command(&self.state.world, dice)).is_ok()
                && !next.state.is_floor_over()
            {
                *self = next;
            }
        }
    }

    fn can_walk_to(&self, goal: Pos) -> bool {
        let world = &self.state.world;
        DistanceField::measured(world.floor().clone(), &[world.player().at]).get(goal).is_some()
    }

    #[track_caller]
    fn assert_stairs_in_reach(&self) {
        let mut stairs = self.state.world.exits().peekable();
        assert!(
            stairs.peek().is_some() && stairs.all(|at| self.can_walk_to(at)),
            "\n{}",
            self.layout()
        );
    }
}

#[test]
fn seeds_differ_from_the_first_floor_on() {
    let mut games: Vec<_> = (0..20).map(|seed| Game::start_hunt(Terms::FIRST, seed)).collect();
    assert_eq!(BTreeSet::from_iter(games.iter().map(Game::layout)).len(), games.len());
    let places = BTreeSet::from_iter(games.iter_mut().map(|game| game.hunt().place));
    assert_eq!(places, Place::ACTS[0].into());
}

#[test]
fn the_rival_raids_each_act_and_waits_at_the_end() {
    let has_rival = |game: &Game| {
        let arrivals = game.state.world.parts().arrivals;
        game.rival().is_some() || arrivals.iter().any(|it| it.breed.kind == Kind::Rival)
    };
    let depths = floors(Terms::FIRST, 1, 0).zip(1..).filter(|(game, _)| has_rival(game));
    assert_eq!(Vec::from_iter(depths.map(|it| it.1)), [2, 5, 8, 10]);
}

#[test]
fn the_first_move_among_carts_or_pillars_can_kill_with_one() {
    for place in [Place::Brickworks, Place::Colonnade] {
        for seed in 0..10 {
            let terms = Terms { practice: Some(place), ..Terms::FIRST };
            let scene = Game::start_hunt(terms, seed).hardy().scene();
            let is_a_push = |at| scene.knowledge.at(at).is_some_and(|it| it.push().is_some());
            assert!(scene.kills.iter().any(|it| is_a_push(it.at)), "{place} {seed}");
        }
    }
}

#[test]
fn the_rival_raids_for_a_heart() {
    let game = floors(Terms::FIRST, 1, 0).nth(1).unwrap();
    let world = &game.state.world;
    let rival = world.parts().arrivals.iter().find(|it| it.breed.kind == Kind::Rival).unwrap();
    assert!(rival.breed.traits.has(Trait::Thieving));
    assert_eq!(world.finds().iter().filter(|it| it.1 == Find::Heart).count(), 1);
}

#[test]
fn each_catch_at_the_lift_brings_up_the_machines_of_the_next_place() {
    for seed in 0..6 {
        let mut game =
            Game::start_hunt(Terms { practice: Some(Place::Lift), ..Terms::FIRST }, seed).hardy();
        for place in game.hunt().route.0 {
            let is_fitted =
                |it: &&Place| game.state.world.terrain().cells().contains(&it.row().machines[0]);
            let fitted = Vec::from_iter(Place::ACTS.as_flattened().iter().filter(is_fitted));
            assert_eq!(
                (fitted, game.state.world.trace().is_some()),
                (vec![&place], place == Place::Deeps)
            );
            assert_eq!(game.play(Command::GiveUp), Err(Refusal::NothingToGiveUp));
            game = game.with_the_rival_caught();
        }
        assert_eq!(game.state.world.status(), Status::Won);
    }
}

#[test]
fn a_seed_gives_the_same_floors_whatever_the_player_did() {
    let mut busy = Game::start_hunt(Terms::FIRST, 7).hardy();
    let dice = &mut dice(7, Stream::Lab, 0);
    for idle in floors(Terms::FIRST, 7, 0).skip(1) {
        busy.meddle(dice);
        busy.hunt().kit.upgrades.clear();
        busy.skip_floor(Upgrade::Quiver);
        assert_eq!(busy.layout(), idle.layout());
        busy = busy.hardy();
    }
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn every_floor_starts_fair(seed: u64, turns: u32, hunter in 0..Hunter::ALL.len(), rank in 0..=TOP_RANK) {
        for game in floors(Terms { hunter: Hunter::ALL[hunter], rank, practice: None }, seed, turns) {
            let world = &game.state.world;
            let layout = game.layout();
            let below = game.floors_below().unwrap().len();
            prop_assert!(world.exits().all(|at| game.can_walk_to(at)), "{}", layout);
            prop_assert_eq!(world.exits().count(), below);
            prop_assert!(world.monsters().all().any(|it| it.is_coming()), "{}", layout);
            let distance = DistanceField::measured(world.floor().clone(), &[world.player().at]);
            prop_assert!(world.monsters().all().all(|it| distance.height(it.at) > 2), "{}", layout);

            let chests = Vec::from_iter(world.finds().iter().filter(|it| it.1 == Find::Chest));
            let seals = world.terrain().find(|&it| it == Terrain::Seal).count();
            let chambers = usize::from(below > 0);
            prop_assert_eq!([chests.len(), seals], [chambers; 2], "{}", layout);
            prop_assert!(chests.iter().all(|it| !game.can_walk_to(it.0)), "{}", layout);

            // A task's quarry has the trait that the task is about.
            let quarry = world.goal().task().unwrap().kind.quarry();
            let others = || world.monsters().all().filter(|it| Some(it.kind) != quarry);
            let with_traits = others().filter(|it| it.traits.iter().next().is_some());
            prop_assert!(4 * with_traits.count() <= others().count(), "{}", layout);
        }
    }

    #[test]
    fn no_room_comes_twice_in_a_hunt(seed: u64, turns: u32) {
        let mut met = BTreeSet::new();
        let first = Game::start_hunt(Terms::FIRST, seed).hunt().first_floor();
        let below = floors(Terms::FIRST, seed, turns).map(|game| game.floors_below().unwrap().clone());
        for coming in [Arc::from([first])].into_iter().chain(below) {
            for floor in coming.iter() {
                let place = floor.job.place;
                for &room in floor.rooms() {
                    prop_assert!(met.insert((place, room)), "{} in the {}", room, place);
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(6))]

    #[test]
    fn in_every_place_marks_and_kills_are_exact(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        for game in every_floor(seed) {
            play_at_random(game, dice);
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(16))]

    /// Whatever is flooded, toppled or shut, the player can go on.
    #[test]
    fn no_floor_strands_the_player(seed: u64) {
        let dice = &mut dice(seed, Stream::Lab, 0);
        for mut game in every_floor(seed) {
            game.meddle(dice);
            if game.hunt().place == Place::Lift {
                while !game.state.is_floor_over() {
                    game.clone().assert_rival_in_reach();
                    game = game.with_the_rival_caught();
                }
                continue;
            } else if !game.state.world.goal().is_exit_open() {
                game.play_all([Command::GiveUp]);
                game.assert_stairs_in_reach();
            }
            // The floor may yet change, with the stairs open.
            game.meddle(dice);
            game.assert_stairs_in_reach();
        }
    }
}

impl Game {
    /// On foot, or by way of a lever or a tunnel, once he has come in and the water has settled.
    fn assert_rival_in_reach(mut self) {
        let events = self.wait(3);
        let world = &self.state.world;
        let mut ways = world.terrain().find(|&it| it == Terrain::Lever || it.is_tunnel());
        let is_in_reach = match self.rival() {
            Some(id) => {
                self.can_walk_to(world.monsters()[id].at) || ways.any(|at| self.can_walk_to(at))
            }
            None => deaths(&events).iter().any(|it| it.0 == Kind::Rival),
        };
        assert!(is_in_reach, "{events:?}\n{:?}\n{}", world.goal(), self.layout());
    }
}
