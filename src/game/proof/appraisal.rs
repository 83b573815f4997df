//! What an author wants to know of a map: whether it is won, how soon, and with how many flips.

use std::fmt;

use super::search::{Objective, Search};
use super::{Budget, Verdict, Win, prove};
use crate::game::rules::what_if;
use crate::game::{Game, Options, State};
use crate::map::Map;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub verdict: Verdict,
    /// The fewest flips that win and the flips that are allowed, if they are limited and that is proved.
    pub flips: Option<(u32, u32)>,
}

pub(crate) fn appraise(game: &Game, budget: &mut Budget) -> Appraisal {
    let verdict = prove(game, budget);
    let world = &game.state().world;
    let allowed = world
        .player()
        .charges
        .filter(|_| world.rules().max_charges.is_none() && verdict.win().is_some());
    let flips =
        allowed.and_then(|allowed| Some((fewest_flips(game.state(), allowed, budget)?, allowed)));
    Appraisal { verdict, flips }
}

/// What is wrong with a map that has a par or a limit on flips, where that is quick to find.
pub(crate) fn puzzle_fault(map: &Map) -> Option<String> {
    let is_puzzle = map.header.par.is_some() || map.header.flips.is_some();
    let game =
        (is_puzzle && is_small(map)).then(|| Game::on_map(map, "", Options::default()))?.ok()?;
    prove(&game, &mut Budget::of(Budget::GLANCE)).fault(map.header.par)
}

/// Whether its monsters' tables are solved in a moment.
fn is_small(map: &Map) -> bool {
    const MOST_TILES: usize = 300;
    map.terrain.find(|it| it.is_walkable()).nth(MOST_TILES).is_none()
}

/// Of a game that is won with `allowed`.
fn fewest_flips(state: &State, allowed: u32, budget: &mut Budget) -> Option<u32> {
    for flips in 0..allowed {
        match with_flips(state, flips, budget) {
            Verdict::Won(_) => return Some(flips),
            Verdict::Impossible => {}
            Verdict::Unknown => return None,
        }
    }
    Some(allowed)
}

/// By the exact search alone.
fn with_flips(state: &State, flips: u32, budget: &mut Budget) -> Verdict {
    let state =
        State { world: what_if::with_flips(state.world.clone(), flips), mode: state.mode.clone() };
    Search::new(&state, Objective::Win).run(budget)
}

/// "won in 11, needs both flips".
impl fmt::Display for Appraisal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.verdict {
            Verdict::Won(Win { turns, is_shortest: true, .. }) => write!(f, "won in {turns}"),
            Verdict::Won(Win { turns, .. }) => write!(f, "won in {turns} or fewer"),
            Verdict::Impossible => f.write_str("cannot be won"),
            Verdict::Unknown => f.write_str("too large to solve"),
        }?;
        match self.flips {
            None | Some((_, 0)) => Ok(()),
            Some((0, _)) => f.write_str(", needs no flip"),
            Some((1, 1)) => f.write_str(", needs its flip"),
            Some((2, 2)) => f.write_str(", needs both flips"),
            Some((needed, allowed)) if needed == allowed => {
                write!(f, ", needs all {allowed} flips")
            }
            Some((needed, allowed)) => write!(f, ", needs {needed} of {allowed} flips"),
        }
    }
}
