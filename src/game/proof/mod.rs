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
mod layers;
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

use crate::game::{Game, State};
use beam::Beam;
use search::{Objective, Search};

/// Most games that can be proved at all are proved within this much work.
const FIRST_LOOK: u64 = 10_000;
/// Once there is a win, the beams that look for a shorter may have one part in this many of the budget.
const PARTS_FOR_BEAMS: u64 = 12;
/// The exact search is asked this many times in a whole budget whether it has hope.
const REVIEWS: u64 = 200;

/// The shortest win from where a game on a map stands. It sees through fog, and may spend hearts.
pub(crate) fn prove(game: &Game, budget: &mut Budget) -> Verdict {
    let state = game.state();
    let whole = budget.left();
    let mut search = Search::new(state, Objective::Win);
    let early = budget.with_at_most(FIRST_LOOK, |share| search.run(share));
    if early != Verdict::Unknown {
        return early;
    }
    let Some(win) = some_win(state, budget) else { return search.run(budget) };
    search.keep_under(win.turns);
    loop {
        let before = budget.spent();
        match budget.with_at_most(1 + whole / REVIEWS, |share| search.run(share)) {
            Verdict::Impossible => return Verdict::Won(Win { is_shortest: true, ..win }),
            Verdict::Won(shorter) => return Verdict::Won(shorter),
            Verdict::Unknown => {}
        }
        let has_given_up = budget.spent() - before <= whole / REVIEWS;
        if has_given_up || !search.has_hope(budget.left()) {
            return Verdict::Won(win);
        }
    }
}

/// The shortest that ever wider beams find.
fn some_win(state: &State, budget: &mut Budget) -> Option<Win> {
    let start = budget.spent();
    let whole = budget.left();
    let mut beam = Beam::new(state);
    let mut best = None::<Win>;
    let mut last_cost = 0;
    for width in beam.widths() {
        let before = budget.spent();
        let allowed = whole / if best.is_some() { PARTS_FOR_BEAMS } else { 2 };
        let left = allowed.saturating_sub(before - start);
        // A beam that is cut short finds nothing, and each costs three times the last or more.
        if best.is_some() && 3 * last_cost > left {
            break;
        }
        let most_turns = best.as_ref().map_or(u32::MAX, |win| win.turns.saturating_sub(1));
        if let Some(win) = budget.with_at_most(left, |share| beam.follow(width, most_turns, share))
        {
            budget.show(&win);
            best = Some(win);
        }
        last_cost = budget.spent() - before;
    }
    best
}
