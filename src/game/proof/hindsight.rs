//! Looking back over a game: whether it can still be won, and where it went wrong.

use super::search::{Objective, Search};
use super::{Budget, Verdict, Win, prove};
use crate::game::{Command, Game, History};

/// A death counts as put off if the player is alive this many turns after it.
pub(crate) const REPRIEVE: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clue {
    CanBeWon(Win),
    /// It is lost, and could be won this many commands ago. `is_fewest` if that is proved the least.
    Undo {
        commands: usize,
        is_fewest: bool,
    },
    /// It could not be won even from the start.
    Hopeless,
    /// It is lost, but no position before it is known to be won.
    Lost,
    Unknown,
}

pub(crate) fn clue(history: &History, game: &Game, budget: &mut Budget) -> Clue {
    match budget.with_share(2, |share| prove(game, share)) {
        Verdict::Won(win) => return Clue::CanBeWon(win),
        Verdict::Unknown => return Clue::Unknown,
        Verdict::Impossible => {}
    }
    budget.dismiss_audience();
    // Every position before one that can be won can be won too, so the last is found by halving.
    let mut untried = 0..history.now();
    let mut won = None;
    let mut is_proved = true;
    while !untried.is_empty() {
        let middle = untried.start.midpoint(untried.end);
        match budget.with_share(3, |share| prove(&history.game_at(middle, game), share)) {
            Verdict::Won(_) => {
                untried.start = middle + 1;
                won = Some(middle);
            }
            lost => {
                untried.end = middle;
                is_proved = lost == Verdict::Impossible;
            }
        }
    }
    match won {
        Some(moment) => Clue::Undo { commands: history.now() - moment, is_fewest: is_proved },
        None if is_proved => Clue::Hopeless,
        None => Clue::Lost,
    }
}

/// The last moment at which a death could have been put off.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LastChance {
    pub moment: usize,
    /// It leaves the player alive [`REPRIEVE`] turns after the death, or off the floor.
    pub line: Vec<Command>,
    /// Whether it is proved that no later moment would do.
    pub is_proved_last: bool,
}

/// `game` is the one that was lost.
pub(crate) fn last_chance(
    history: &History,
    game: &Game,
    budget: &mut Budget,
) -> Option<LastChance> {
    let turn = game.state().world.turn() + REPRIEVE;
    let search = |moment, objective, budget: &mut Budget| {
        let mut search = Search::new(history.game_at(moment, game).state(), objective);
        budget.with_share(4, |share| search.run(share))
    };
    let mut chance = None;
    for moment in (0..history.now()).rev() {
        if let Verdict::Won(win) = search(moment, Objective::LastUntilPlainly(turn), budget) {
            chance = Some(LastChance { moment, line: win.line, is_proved_last: true });
            break;
        } else if budget.is_spent() {
            break;
        }
    }
    // No command leads from a lost position to a saved one, so one exact search settles a series of them.
    let mut chance = chance?;
    for moment in chance.moment + 1..history.now() {
        if moment > chance.moment + 1 && history.command_to(moment).is_some() {
            continue;
        }
        match search(moment, Objective::LastUntil(turn), budget) {
            Verdict::Won(win) => {
                chance = LastChance { moment, line: win.line, is_proved_last: true }
            }
            Verdict::Unknown => chance.is_proved_last = false,
            Verdict::Impossible => {}
        }
    }
    Some(chance)
}
