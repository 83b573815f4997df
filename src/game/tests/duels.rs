//! Perfect monsters in real turns, against a player who also plays from the table.

use super::*;
use crate::pursuit::{Matchup, Table};

const LOOPS: &str = "....... .##.##. ....... .#####. .#.....";

/// The player on each tile of `LOOPS` in turn, and `monsters` spaced out after.
fn openings(monsters: &str) -> impl Iterator<Item = Game> {
    let free: Vec<_> = LOOPS.match_indices('.').map(|(index, _)| index).collect();
    (0..free.len()).map(move |first| {
        let mut picture = LOOPS.to_owned();
        for (actor, glyph) in "@".chars().chain(monsters.chars()).enumerate() {
            let index = free[(first + 7 * actor) % free.len()];
            picture.replace_range(index..=index, &glyph.to_string());
        }
        scenario(&picture)
    })
}

fn places(game: &Game) -> Vec<Pos> {
    game.state.world.monsters().all().map(|monster| monster.at).collect()
}

/// Makes the move that `rank` puts first.
fn play_best(game: &mut Game, rank: impl Fn(Pos) -> i64) -> Vec<Event> {
    let from = game.state.world.player().at;
    let to = game.state.world.floor().moves(from).min_by_key(|&to| rank(to)).unwrap();
    game.play_all([Dir::between(from, to).map_or(Command::Wait, Command::Step)])
}

/// The turn of the first hit, given the duel's phase after the player's move on even and odd turns.
fn flee_perfectly(game: &mut Game, table: Table, phases: [usize; 2]) -> Option<u32> {
    (0..60).find_map(|turn| {
        let pursuers = places(game);
        let events = play_best(game, |to| -i64::from(table.value(phases[turn % 2], &pursuers, to)));
        events
            .iter()
            .any(|event| matches!(event, Event::Hit(..)))
            .then_some(game.state.world.turn())
    })
}

#[test]
fn a_pair_strikes_on_the_turn_that_the_table_names() {
    for mut game in openings("mm") {
        let tables = game.state.world.tables().clone();
        let table = tables.table(Matchup::Pair).unwrap();
        let value = table.value(1, &places(&game), game.state.world.player().at);
        assert_eq!(flee_perfectly(&mut game, table, [0, 0]), Some(value));
    }
}

#[test]
fn a_courser_strikes_on_the_step_that_the_table_names() {
    for mut game in openings("c") {
        let tables = game.state.world.tables().clone();
        let table = tables.table(Matchup::FastPursuer).unwrap();
        let steps = table.value(1, &places(&game), game.state.world.player().at);
        // It takes two steps on the first turn, one on the second, and so on.
        assert_eq!(flee_perfectly(&mut game, table, [2, 0]), Some((steps - 1) * 2 / 3 + 1));
    }
}

#[test]
fn an_ermine_lasts_as_long_as_the_table_allows() {
    const PATIENCE: u32 = 40;
    let mut outcomes = Vec::new();
    for mut game in openings("e") {
        let tables = game.state.world.tables().clone();
        let table = tables.table(Matchup::Even).unwrap();
        let value = table.value(0, &[game.state.world.player().at], places(&game)[0]);
        while let [prey] = places(&game)[..]
            && game.state.world.turn() < PATIENCE
        {
            let rank = |to: Pos| {
                100 * i64::from(table.value(1, &[to], prey)) + i64::from(to.distance_squared(prey))
            };
            play_best(&mut game, rank);
        }
        assert_eq!(game.state.world.turn(), value.min(PATIENCE));
        outcomes.push(value == Table::NEVER);
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}
