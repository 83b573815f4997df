//! A room that is proved to be won with its flips, and not with one fewer.

use super::Grade;
use super::room::Room;
use crate::game::proof::mover::{Mover, strides};
use crate::game::proof::search::{Objective, Search};
use crate::game::proof::{Budget, Verdict, Win};
use crate::game::rules::what_if;
use crate::game::{Command, State, Status};
use crate::grid::Pos;
use crate::pursuit::Minds;

/// A room that takes more than this to solve is passed over.
#[derive(Clone, Copy)]
struct Limits {
    /// With one flip too few, which leaves far fewer positions.
    to_refute: u64,
    to_win: u64,
}

const WORK_TO_REFUTE: u64 = 600;
/// A room that is being stripped has cost too much to be passed over so lightly.
const LIMITS_TO_STRIP: Limits = Limits { to_refute: 10_000, to_win: 10_000 };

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
    pub fn of(room: Room, flips: u32, grade: Grade) -> Option<Self> {
        let limits = Limits { to_refute: WORK_TO_REFUTE, to_win: grade.standard().most_work };
        Self::within(limits, room, flips).ok()
    }

    fn within(limits: Limits, room: Room, flips: u32) -> Result<Self, Flaw> {
        let mut start = room.start(flips - 1).ok_or(Flaw::Unsound)?;
        let mut search = Search::new(&start, Objective::Win);
        let mut win = |start: &State, work| {
            search.restart(start);
            match search.run(&mut Budget::of(work)) {
                Verdict::Won(win) => Ok(Some(win)),
                Verdict::Impossible => Ok(None),
                Verdict::Unknown => Err(Flaw::TooLarge),
            }
        };
        if win(&start, limits.to_refute)?.is_some() {
            return Err(Flaw::Unsound);
        }
        start.world = what_if::with_flips(start.world, flips);
        let win = win(&start, limits.to_win)?.ok_or(Flaw::Unsound)?;
        Ok(Self { room, flips, start, win })
    }

    /// Whether its line wins in another room too.
    pub fn wins_in(&self, room: &Room) -> bool {
        let Some(mut state) = room.start(self.flips) else { return false };
        let mut minds = Minds::sharing(state.world.tables().clone());
        let is_played = self.win.line.iter().all(|&it| state.play(it, &mut minds).is_ok());
        is_played && state.world.status() == Status::Won
    }

    /// Whether a change that leaves the win as it is would outlast [stripping](Self::stripped). That
    /// takes out whatever was added, and fills the floor that is away from the player's path.
    pub fn would_keep(&self, changed: &Room) -> bool {
        if changed.things() > self.room.things() {
            return false;
        }
        let mut state = self.start.clone();
        let mut minds = Minds::sharing(state.world.tables().clone());
        let mut path = Vec::new();
        for &command in &self.win.line {
            path.push(state.world.player().at);
            state.play(command, &mut minds).expect("the line wins");
        }
        let is_by_the_path = |at: Pos| path.iter().any(|it| it.steps_to(at) <= 1);
        self.room.differences(changed).any(is_by_the_path)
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
            match Self::within(LIMITS_TO_STRIP, simpler.swap_remove(next), self.flips) {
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
