//! A room that is proved to be won with its flips, and not with one fewer.

use super::room::Room;
use crate::game::proof::mover::{Mover, strides};
use crate::game::proof::search::{Objective, Search};
use crate::game::proof::{Budget, Verdict, Win};
use crate::game::rules::what_if;
use crate::game::{Command, State, Status};
use crate::grid::Pos;
use crate::pursuit::Minds;

/// A room that takes more than this to solve is passed over.
const WORK: u64 = 1500;
/// A room that is being stripped has cost too much to be passed over so lightly.
const WORK_TO_STRIP: u64 = 10_000;

pub(super) struct Candidate {
    pub room: Room,
    pub flips: u32,
    pub start: State,
    pub win: Win,
}

/// Why a room is no candidate.
enum Flaw {
    /// It cannot be won, or can with fewer flips.
    Unsound,
    TooLarge,
}

impl Candidate {
    pub fn of(room: Room, flips: u32) -> Option<Self> {
        Self::within(WORK, room, flips).ok()
    }

    fn within(work: u64, room: Room, flips: u32) -> Result<Self, Flaw> {
        let mut start = room.start(flips - 1).ok_or(Flaw::Unsound)?;
        let mut search = Search::new(&start, Objective::Win);
        let mut win = |start: &State| {
            search.restart(start);
            match search.run(&mut Budget::of(work)) {
                Verdict::Won(win) => Ok(Some(win)),
                Verdict::Impossible => Ok(None),
                Verdict::Unknown => Err(Flaw::TooLarge),
            }
        };
        if win(&start)?.is_some() {
            return Err(Flaw::Unsound);
        }
        start.world = what_if::with_flips(start.world, flips);
        Ok(Self { win: win(&start)?.ok_or(Flaw::Unsound)?, room, flips, start })
    }

    /// Whether its line wins in another room too.
    pub fn wins_in(&self, room: &Room) -> bool {
        let Some(mut state) = room.start(self.flips) else { return false };
        let mut minds = Minds::sharing(state.world.tables().clone());
        let is_played = self.win.line.iter().all(|&it| state.play(it, &mut minds).is_ok());
        is_played && state.world.status() == Status::Won
    }

    /// Takes out one thing after another, for as long as the par and the flips stay the same. So
    /// whatever is left matters. `None` if that could not be proved of something.
    pub fn stripped(mut self) -> Option<Self> {
        let mut next = 0;
        let mut kept_in_a_row = 0;
        loop {
            let in_play = self.tiles_in_play();
            let mut simpler = self.room.simpler(|at| !in_play.contains(&at));
            if kept_in_a_row >= simpler.len() {
                return Some(self);
            }
            next %= simpler.len();
            match Self::within(WORK_TO_STRIP, simpler.swap_remove(next), self.flips) {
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

    /// Where anyone stands in the win, and where the player could safely step instead.
    fn tiles_in_play(&self) -> Vec<Pos> {
        let (mut mover, mut position) = Mover::start(&self.start);
        let budget = &mut Budget::of(u64::MAX);
        let mut tiles = Vec::new();
        for &command in &self.win.line {
            for other in strides(&position.state.world).chain([Command::Wait, command]) {
                let next = mover.play(&position, other, budget);
                tiles.extend(next.map(|it| it.state.world.player().at));
            }
            position = mover.play(&position, command, budget).expect("the line wins");
            tiles.extend(position.state.world.monsters().all().map(|it| it.at));
        }
        tiles
    }
}
