//! The floors that a hunt draws.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::game::run::{Floors, TOP_RANK, stairs};
use crate::pursuit::DistanceField;

/// Each floor of a hunt, by the stairs that the bits of `turns` choose.
fn floors(hunt: Hunt, seed: u64, turns: u32) -> impl Iterator<Item = Game> {
    let next = move |game: &Game| {
        let mut game =
            Some(game.clone()).filter(|it| it.floors_below().is_some_and(|it| !it.is_empty()))?;
        let stairs: Vec<_> = stairs::staircases(&game.state.world).collect();
        game.state.world.player_mut().at =
            stairs[(turns >> game.run().depth) as usize % stairs.len()];
        game.run().offer = vec![Ware::Leave];
        game.play_all([Command::Choose(0)]);
        Some(game)
    };
    std::iter::successors(Some(Game::start_run(RunKind::Hunt(hunt), seed)), next)
}

#[test]
fn seeds_differ_from_the_first_floor_on() {
    let first = |seed| Game::start_run(RunKind::Hunt(Hunt::FIRST), seed).state;
    let states: Vec<_> = (0..30).map(first).collect();
    let tasks = BTreeSet::from_iter(states.iter().map(|it| it.world.goal().task().unwrap().kind));
    let packs = BTreeSet::from_iter(
        states
            .iter()
            .map(|it| Vec::from_iter(it.world.monsters().all().map(|it| (it.kind, it.traits)))),
    );
    let Floors::Drawn(pools) = &RunKind::Hunt(Hunt::FIRST).table().floors else { unreachable!() };
    let for_beginners = pools.tasks.iter().copied().filter(|it| it.row().suits_a_first_floor);
    assert_eq!(tasks, for_beginners.collect());
    assert!(packs.len() >= 25, "{}", packs.len());
}

#[test]
fn the_rival_waits_in_the_middle_and_at_the_end() {
    let has_rival =
        |game: &Game| game.state.world.monsters().all().any(|it| it.kind == Kind::Rival);
    let depths =
        floors(Hunt::FIRST, 1, 0).zip(1..).filter(|(game, _)| has_rival(game)).map(|it| it.1);
    assert_eq!(Vec::from_iter(depths), [5, 10]);
}

proptest! {
    #![proptest_config(crate::chance::seeded_cases(24))]

    /// Whatever the player does or leaves undone, the stairs can be walked to, and they open.
    #[test]
    fn no_floor_strands_the_player(seed: u64, turns: u32, hunter in 0..Hunter::ALL.len(), rank in 0..=TOP_RANK) {
        let dice = &mut crate::chance::dice(seed, crate::chance::Stream::Lab, 0);
        for game in floors(Hunt { hunter: Hunter::ALL[hunter], rank }, seed, turns) {
            let mut game = game.with_hearts(100_000);
            *game.state.world.mind_mut() = Some(Mind::Field);
            let world = &game.state.world;
            let is_last = game.floors_below().unwrap().is_empty();
            let distance = DistanceField::measured(world.floor().clone(), &[world.player().at]);
            prop_assert!(world.floor().tiles().all(|at| distance.get(at).is_some()));
            prop_assert_eq!(stairs::staircases(world).count(), game.floors_below().unwrap().len().max(1));
            prop_assert!(world.monsters().all().any(|it| it.stance == Stance::Chase && it.mood == Mood::Awake));
            prop_assert!(world.monsters().all().all(|it| distance.height(it.at) > 2));

            let deadline = game.run().wardens.due_turn;
            while game.state.world.turn() < deadline && !game.state.is_floor_over() {
                _ = game.play(random_command(&game.state.world, dice));
            }
            // The last floor is never waived. There the rival must be in reach, and so must a flip.
            let world = &game.state.world;
            let is_here = world.monsters().all().any(|it| it.kind == Kind::Rival);
            let is_coming = world.parts().arrivals.iter().any(|it| it.breed.kind == Kind::Rival);
            let can_be_won = is_last && (is_here || is_coming);
            prop_assert!(world.goal().is_exit_open() || can_be_won);

            // A player who has spent every charge gets one back.
            game.state.world.player_mut().charges = Some(0);
            let mut turns_left = game.run().table().refill_turns;
            while game.charges() == 0 && !game.state.is_floor_over() {
                prop_assert!(turns_left > 0);
                turns_left -= 1;
                game.wait(1);
            }
        }
    }
}
