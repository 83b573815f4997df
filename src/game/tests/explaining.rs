//! Why a monster moves as it does, and the player moved by a mind.

use proptest::prelude::*;

use super::*;
use crate::chance::{Stream, dice, seeded_cases};
use crate::content::Pace;
use crate::pursuit::{Basis, Value};

const COURT: &str = "m........ .#..#..#. ....@...e .#..#..#. m..b..a.m";

fn explained(game: &mut Game, id: u32) -> Option<Explanation> {
    game.tables_wanted().solve();
    game.explain(MonsterId(id)).ok().expect("the tables are solved")
}

fn value_at(explanation: &Explanation, to: Pos) -> Option<Value> {
    explanation.prospects.iter().find(|it| it.to == to)?.value
}

#[test]
fn a_golem_tries_both_signs_and_then_the_larger_gap() {
    let explanation = explained(&mut scenario("b.... .#... ....@"), 0).unwrap();
    let tries =
        [at(1, 1), at(1, 0), at(0, 1), at(0, 0)].map(|to| value_at(&explanation, to)?.amount());
    assert_eq!((explanation.act, tries), (Act::Step(at(1, 0)), [Some(1), Some(2), Some(3), None]));
}

#[test]
fn a_mastiff_in_a_corridor_counts_the_turns_to_the_end_of_it() {
    let explanation = explained(&mut scenario("..m..@."), 0).unwrap();
    assert_eq!(
        [1, 2, 3].map(|x| value_at(&explanation, at(x, 0))),
        [5, 4, 3].map(|it| Some(Value::Whole(it)))
    );
}

#[test]
fn a_fast_monster_is_said_to_move_twice_on_just_those_turns() {
    let mut game = scenario("c...............@");
    for _ in 0..6 {
        let before = game.scene().monsters[0];
        game.play(Command::Wait).unwrap();
        assert_eq!(game.scene().monsters[0].at.x - before.at.x, 1 + i32::from(before.moves_twice));
    }
}

#[test]
fn one_monster_is_flipped_alone_only_where_flips_are_free() {
    let mut game = scenario("m..@..m");
    game.perform(Deed::FlipOne(MonsterId(1))).unwrap();
    let stances: Vec<_> = game.scene().monsters.iter().map(|it| it.stance).collect();
    assert_eq!(
        (stances, game.is_altered(), game.scene().turn),
        (vec![Stance::Chase, Stance::Evade], true, 0)
    );
    game.state.world.player_mut().charges = Some(2);
    assert_eq!(game.perform(Deed::FlipOne(MonsterId(0))), Err(Refusal::LimitedFlips));
}

#[test]
fn a_player_that_evades_perfectly_is_never_caught_on_a_loop_and_one_that_hunts_corners_its_prey() {
    let outcome = |picture, conduct| {
        let mut game = scenario(picture);
        game.tables_wanted().solve();
        for _ in 0..30 {
            let command = game.pilot(conduct).ok().expect("the table is solved");
            _ = game.play(command);
        }
        (game.scene().status, game.scene().player.hearts)
    };
    assert_eq!(outcome("@.... .###. ....m", Conduct::Evade(Mind::Perfect)), (Status::Playing, 3));
    assert_eq!(outcome("@.... .###. ....m", Conduct::Stand).1, 0);
    assert_eq!(outcome("@.... ####. ..e..", Conduct::Hunt(Mind::Field)), (Status::Won, 3));
}

proptest! {
    #![proptest_config(seeded_cases(16))]

    #[test]
    fn the_step_that_is_explained_is_the_one_taken_and_the_best_shown(seed: u64, mind in prop::sample::select(Mind::ALL)) {
        let mut game = start(&drawn(COURT), Options { mind: Some(mind), ..Options::default() });
        let dice = &mut dice(seed, Stream::Lab, 0);
        game.state.world.player_mut().hearts = 99;
        for _ in 0..8 {
            let mut after = game.clone();
            let Ok(_) = after.play(Command::Wait) else { break };
            for monster in game.scene().monsters.iter().filter(|it| it.kind.species().pace == Pace::Even) {
                let Some(explanation) = explained(&mut game, monster.id.0) else { continue };
                let to = if let Act::Step(to) = explanation.act { to } else { monster.at };
                prop_assert!(after.world().monsters().get(monster.id).is_none_or(|it| it.at == to), "{explanation:?}");
                let Some(choice) = &explanation.choice else { continue };
                let amount = |value: Value| value.amount().unwrap_or(i64::MAX);
                let free = explanation.prospects.iter().filter(|it| !explanation.taken.contains(&it.to) && it.to != game.world().player().at);
                let values = free.filter_map(|it| it.value).map(amount);
                let picked = value_at(&explanation, choice.pick).map(amount);
                match choice.basis {
                    Basis::Survival(..) | Basis::Flight { .. } => prop_assert!(values.max() <= picked, "{explanation:?}"),
                    Basis::Capture(..) | Basis::Cover { .. } => prop_assert!(values.min().is_none_or(|least| picked <= Some(least)), "{explanation:?}"),
                    _ => {}
                }
            }
            _ = game.play(game.any_command(dice));
        }
    }
}

#[test]
fn a_dive_and_a_meal_are_explained() {
    let act = |picture| explained(&mut scenario(picture), 0).unwrap().act;
    assert_eq!([act("@.1#1f"), act("@..je")], [Act::Dive(at(4, 0)), Act::Maul(at(4, 0))]);
}
