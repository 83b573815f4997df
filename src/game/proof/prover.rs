//! Sharing a budget between the beams, which find wins, and the exact search, which proves them.

use super::beam::Beam;
use super::guide::Pull;
use super::search::{Objective, Search};
use super::{Budget, Verdict, Win};
use crate::game::Game;

/// Most games that can be proved at all are proved within this much work.
const FIRST_LOOK: u64 = 10_000;
/// Until there is a win, the exact search has at most one part in this many at a time.
const PARTS_FOR_A_LOOK: u64 = 20;
/// The beams may have one part in this many of the budget until there is a win, and then in this many.
const PARTS_FOR_A_FIRST_WIN: u64 = 3;
const PARTS_FOR_BEAMS: u64 = 4;
/// The exact search may come upon a win that the beams miss, so it has one part in this many even without hope.
const PARTS_WITHOUT_HOPE: u64 = 16;
/// Where the exact search is near its end, it may have this many times the work of the last beam.
const SPURT: u64 = 16;
/// The exact search is asked this many times in a whole budget whether it has hope.
const REVIEWS: u64 = 200;

struct Prover<'a> {
    search: Search,
    best: Option<Win>,
    budget: &'a mut Budget,
    /// The work between two reviews.
    stint: u64,
    /// What is left of the work that the exact search has even without hope.
    grace: u64,
}

/// The shortest win from where a game on a map stands. It sees through fog, and may spend hearts.
pub(crate) fn prove(game: &Game, budget: &mut Budget) -> Verdict {
    let whole = budget.left();
    let mut search = Search::new(game.state(), Objective::Win);
    let early = budget.with_share(PARTS_FOR_A_LOOK, |share| search.run_for(FIRST_LOOK, share));
    if early != Verdict::Unknown {
        return early;
    }
    let mut prover = Prover {
        search,
        best: None,
        budget,
        stint: 1 + whole / REVIEWS,
        grace: whole / PARTS_WITHOUT_HOPE,
    };
    let mut beam = Beam::new(game.state());
    let mut spent_on_beams = 0;
    let mut last_cost = 0;
    for width in beam.widths() {
        let has_a_win = prover.best.is_some();
        let allowed = whole / if has_a_win { PARTS_FOR_BEAMS } else { PARTS_FOR_A_FIRST_WIN };
        let left = allowed.saturating_sub(spent_on_beams);
        // A beam that is cut short finds nothing, and each costs three times the last or more.
        if has_a_win && 3 * last_cost > left {
            break;
        }
        let turns = prover.best_turns();
        last_cost = prover.follow(&mut beam, width, Pull::Nearest, left);
        spent_on_beams += last_cost;
        if has_a_win && prover.best_turns() == turns && beam.is_a_round_up() {
            let left = left.saturating_sub(last_cost);
            spent_on_beams += prover.follow(&mut beam, width, Pull::Herd, left);
        }
        // Until there is a win to show, the beams come first.
        let turn = if prover.best.is_some() { last_cost } else { last_cost / 8 };
        let spurt = (SPURT * last_cost).min(whole / PARTS_FOR_A_FIRST_WIN);
        if let Some(verdict) = prover.search_for(turn).or_else(|| prover.finish_within(spurt)) {
            return verdict;
        }
    }
    prover.search_for(u64::MAX).or(prover.best.map(Verdict::Won)).unwrap_or(Verdict::Unknown)
}

impl Prover<'_> {
    fn best_turns(&self) -> Option<u32> {
        self.best.as_ref().map(|win| win.turns)
    }

    /// Returns the work that it took, of the `most` that it may.
    fn follow(&mut self, beam: &mut Beam, width: usize, pull: Pull, most: u64) -> u64 {
        let before = self.budget.spent();
        let turns = self.best_turns().map_or(u32::MAX, |turns| turns.saturating_sub(1));
        if let Some(win) =
            self.budget.with_at_most(most, |share| beam.follow(width, pull, turns, share))
        {
            self.budget.show(&win);
            self.search.keep_under(win.turns);
            self.best = Some(win);
        }
        self.budget.spent() - before
    }

    fn is_worth_going_on(&self) -> bool {
        !self.budget.is_spent() && (self.grace > 0 || self.search.has_hope(self.budget.left()))
    }

    /// Goes on with the exact search for as long as it looks to be within this much work of its end.
    fn finish_within(&mut self, work: u64) -> Option<Verdict> {
        let end = self.budget.spent() + work;
        for _ in 0..work / self.stint {
            if self.budget.spent() >= end || !self.search.has_hope(work) {
                break;
            } else if let Some(verdict) = self.search_for(self.stint) {
                return Some(verdict);
            }
        }
        None
    }

    /// Goes on with the exact search for this much work, or while it has hope.
    fn search_for(&mut self, mut work: u64) -> Option<Verdict> {
        while work > 0 && self.is_worth_going_on() {
            let stint = work.min(self.stint);
            let before = self.budget.spent();
            // On a large map one position can take a whole budget, which the beams may need.
            let is_last = self.best.is_some() || work > self.budget.left();
            let parts = if is_last { 1 } else { PARTS_FOR_A_LOOK };
            match self.budget.with_share(parts, |share| self.search.run_for(stint, share)) {
                Verdict::Won(win) => return Some(Verdict::Won(win)),
                Verdict::Impossible => {
                    let shortest = self.best.take().map(|win| Win { is_shortest: true, ..win });
                    return Some(shortest.map_or(Verdict::Impossible, Verdict::Won));
                }
                // It has met a limit, or has been stopped.
                Verdict::Unknown if self.budget.spent() - before < stint => break,
                Verdict::Unknown => {
                    let spent = self.budget.spent() - before;
                    work = work.saturating_sub(spent);
                    self.grace = self.grace.saturating_sub(spent);
                }
            }
        }
        None
    }
}
