//! A room that is proved to be won with its flips, and not with one fewer.

use super::difficulty::{solved, tiles_in_play};
use super::room::Room;
use crate::game::State;
use crate::game::proof::search::{Objective, Search};
use crate::game::proof::{Verdict, Win};
use crate::game::rules::what_if;

pub(super) struct Candidate {
    pub room: Room,
    pub flips: u32,
    pub start: State,
    pub win: Win,
    /// Kept for its caches, since more will be asked about this room.
    pub search: Search,
}

/// Why a room is no candidate.
#[derive(PartialEq)]
pub(super) enum Flaw {
    /// It cannot be won, or can with fewer flips.
    Unsound,
    TooLarge,
}

impl Candidate {
    pub fn of(room: Room, flips: u32) -> Result<Self, Flaw> {
        let mut start = room.start(flips - 1).ok_or(Flaw::Unsound)?;
        let mut search = Search::new(&start, Objective::Win);
        let mut win = |start: &State| match solved(start, &mut search) {
            Verdict::Won(win) => Ok(Some(win)),
            Verdict::Impossible => Ok(None),
            Verdict::Unknown => Err(Flaw::TooLarge),
        };
        if win(&start)?.is_some() {
            return Err(Flaw::Unsound);
        }
        start.world = what_if::with_flips(start.world, flips);
        Ok(Self { win: win(&start)?.ok_or(Flaw::Unsound)?, room, flips, start, search })
    }

    /// Takes out one thing after another, for as long as the par and the flips stay the same. So
    /// whatever is left matters. `None` if that could not be proved of something.
    pub fn stripped(mut self, fills_floor: bool) -> Option<Self> {
        let mut next = 0;
        let mut kept_in_a_row = 0;
        loop {
            let in_play = tiles_in_play(&self.start, &self.win.line);
            let mut simpler = self.room.simpler(|at| fills_floor && !in_play.contains(&at));
            if kept_in_a_row >= simpler.len() {
                return Some(self);
            }
            next %= simpler.len();
            match Self::of(simpler.swap_remove(next), self.flips) {
                Err(Flaw::TooLarge) => return None,
                Ok(simpler) if simpler.win.turns == self.win.turns => {
                    self = simpler;
                    kept_in_a_row = 0;
                }
                _ => {
                    next += 1;
                    kept_in_a_row += 1;
                }
            }
        }
    }
}
