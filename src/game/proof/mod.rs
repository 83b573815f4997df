//! Solving whole games. There are no dice in play, so a search over the real rules is a proof.
//!
//! The exact [`Search`] is A* over positions, with a [`bound`] on the turns that are left. It
//! meets each position once, by its [`key`], and tries only the [`bolts`] that can matter. Each of
//! those short cuts asks the floor's [`feats`] what it may rule out. Where the game is too large
//! for it, a [`beam`] still looks for some win.

mod appraisal;
mod beam;
mod bolts;
mod bound;
mod budget;
mod fallible;
mod feats;
mod guide;
mod hindsight;
mod key;
mod mover;
#[cfg(any(test, feature = "bench"))]
mod plain;
pub(crate) mod puzzle;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

pub(crate) use appraisal::{appraise, puzzle_fault};
pub(crate) use budget::Budget;
pub(crate) use hindsight::{Clue, LastChance, REPRIEVE, clue, last_chance};
#[cfg(any(test, feature = "bench"))]
pub(crate) use plain::plain_win;
pub(crate) use verdict::{Verdict, Win};

use crate::game::Game;
use search::{Objective, Search};

/// The shortest win from where a game on a map stands. It sees through fog, and may spend hearts.
pub(crate) fn prove(game: &Game, budget: &mut Budget) -> Verdict {
    let state = game.state();
    let mut search = Search::new(state, Objective::Win);
    // Most games that can be proved at all are proved at once.
    let early = budget.with_share(20, |share| search.run(share));
    if early != Verdict::Unknown {
        return early;
    }
    let Some(win) = budget.with_share(2, |share| beam::some_win(state, share)) else {
        return search.run(budget);
    };
    search.keep_under(win.turns);
    match search.run(budget) {
        Verdict::Impossible => Verdict::Won(Win { is_shortest: true, ..win }),
        Verdict::Unknown => Verdict::Won(win),
        shorter => shorter,
    }
}
