//! A room that is proved to be won with its flips, and not with one fewer.

use super::difficulty::tiles_in_play;
use super::room::Room;
use crate::game::State;
use crate::proof::search::{Quest, Search};
use crate::proof::{Budget, Verdict, Win};

/// A position that takes more than this to solve is passed over.
const WORK: u64 = 8000;

pub(super) struct Candidate {
    pub room: Room,
    pub flips: u32,
    pub win: Win,
}

pub(super) fn solved(state: &State) -> Verdict {
    Search::new(state, Quest::Win).run(&mut Budget::of(WORK))
}

/// A room that is won with fewer flips counts as impossible: it is no puzzle for this many.
fn solved_with(room: &Room, flips: u32) -> Verdict {
    let Some(mut state) = room.start(flips - 1) else { return Verdict::Impossible };
    match solved(&state) {
        Verdict::Won(_) => Verdict::Impossible,
        Verdict::Unknown => Verdict::Unknown,
        Verdict::Impossible => {
            state.world.player.charges = Some(flips);
            solved(&state)
        }
    }
}

impl Candidate {
    pub fn of(room: Room, flips: u32) -> Option<Self> {
        let Verdict::Won(win) = solved_with(&room, flips) else { return None };
        Some(Self { room, flips, win })
    }

    /// Takes out one thing after another, for as long as the par and the flips stay the same. So
    /// whatever is left matters. `None` if that could not be proved of something.
    pub fn stripped(mut self, fills_floor: bool) -> Option<Self> {
        let (mut next, mut kept_in_a_row) = (0, 0);
        loop {
            let in_play = tiles_in_play(&self.room.start(self.flips)?, &self.win.line);
            let mut simpler = self.room.simpler(|at| fills_floor && !in_play.contains(&at));
            if kept_in_a_row >= simpler.len() {
                return Some(self);
            }
            next %= simpler.len();
            let room = simpler.swap_remove(next);
            match solved_with(&room, self.flips) {
                Verdict::Unknown => return None,
                Verdict::Won(win) if win.turns == self.win.turns => {
                    (self.room, self.win, kept_in_a_row) = (room, win, 0)
                }
                _ => (next, kept_in_a_row) = (next + 1, kept_in_a_row + 1),
            }
        }
    }
}
