//! What undo and redo need to know beside the history of positions.

use std::collections::VecDeque;

use crate::app::store::halfway::Attempt;
use crate::game::{Deed, Game, History};
use crate::pursuit::Mind;

/// In monsters' moves: what any turn costs, and how much is played again between two frames.
const LEAST_WORK: usize = 200;
const WORK_AT_A_TIME: usize = 200_000;
/// So many tiles cost a turn as much as one monster does.
const TILES_PER_MOVE: usize = 64;

pub(super) struct Rewind {
    /// What every monster was given before the first move of this attempt.
    first_mind: Option<Mind>,
    /// Of this attempt. An undo takes back one.
    pub strides: Vec<Stride>,
    /// What each restart gave up, the latest last.
    pub earlier: Vec<Attempt>,
    /// What a redo does again, the next last.
    pub undone: Vec<Undone>,
    /// The rest of an attempt that is being played again.
    pub to_retrace: VecDeque<Deed>,
}

/// One deed, or all the steps of a bot's journey.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub deeds: usize,
    /// How many it added to the log.
    pub messages: usize,
}

pub(super) enum Undone {
    Deeds(Vec<Deed>),
    Restart,
}

/// What a restart would begin: no moves, and the mind that the monsters now share.
pub(super) fn fresh_attempt(game: &Game) -> Attempt {
    Attempt { mind: game.given_mind(), deeds: Vec::new() }
}

/// How many deeds can be played again in a moment.
pub(super) fn deeds_at_a_time(game: &Game) -> usize {
    let world = &game.state().world;
    let tiles = world.terrain().cells().len();
    WORK_AT_A_TIME.div_ceil(LEAST_WORK + world.monsters().count() + tiles / TILES_PER_MOVE)
}

impl Rewind {
    pub fn new(game: &Game) -> Self {
        Self {
            first_mind: game.given_mind(),
            strides: Vec::new(),
            earlier: Vec::new(),
            undone: Vec::new(),
            to_retrace: VecDeque::new(),
        }
    }

    /// The present one, with whatever of it is still to be played again.
    pub fn attempt(&self, history: &History) -> Attempt {
        let deeds = history.deeds().iter().chain(&self.to_retrace);
        Attempt { mind: self.first_mind, deeds: deeds.copied().collect() }
    }

    /// Makes another attempt the present one, with all of it to be played again.
    pub fn begin(&mut self, Attempt { mind, deeds }: Attempt) {
        self.first_mind = mind;
        self.strides.clear();
        self.to_retrace = deeds.into();
    }

    /// Adds a deed to the stride at that index, or else to a new one.
    pub fn count(&mut self, stride: Option<usize>, messages: usize) {
        match stride.and_then(|index| self.strides.get_mut(index)) {
            Some(stride) => {
                stride.deeds += 1;
                stride.messages += messages;
            }
            None => self.strides.push(Stride { deeds: 1, messages }),
        }
    }
}
