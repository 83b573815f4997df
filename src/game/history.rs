//! Every position of a game so far, for undo and review.

use std::sync::Arc;

use super::view::Numbering;
use super::{Command, Deed, Game, State};
use crate::game::rules::Monster;

/// What the whole copies may take, in bytes.
const ROOM: usize = 32 << 20;

/// A position is made again by playing on from the last whole copy before it. Copies are thinned
/// out as the game grows, so there is no limit to its length.
///
/// A moment is a count of deeds, so moment 0 is the start.
#[derive(Clone)]
pub(crate) struct History {
    deeds: Vec<Deed>,
    /// Of moment 0, and of each that is a multiple of `stride`.
    copies: Vec<Arc<Snapshot>>,
    stride: usize,
    most_copies: usize,
}

#[derive(Clone)]
struct Snapshot {
    state: State,
    numbering: Numbering,
    is_altered: bool,
}

impl Snapshot {
    fn of(game: &Game) -> Arc<Self> {
        Arc::new(Self {
            state: game.state.clone(),
            numbering: game.numbering.clone(),
            is_altered: game.is_altered,
        })
    }
}

impl History {
    pub fn new(game: &Game) -> Self {
        let world = game.world();
        let bytes = size_of::<State>()
            + 2 * world.terrain().cells().len()
            + world.monsters().count() * size_of::<Monster>();
        Self {
            deeds: Vec::new(),
            copies: vec![Snapshot::of(game)],
            stride: 1,
            most_copies: (ROOM / bytes).max(2),
        }
    }

    /// How many moments lie before this one.
    pub fn now(&self) -> usize {
        self.deeds.len()
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.deeds
    }

    /// Adds the position that `game` has just reached by `deed`.
    pub fn record(&mut self, deed: Deed, game: &Game) {
        self.deeds.push(deed);
        if self.now() / self.stride > self.most_copies {
            self.stride *= 2;
            self.copies = self.copies.iter().step_by(2).cloned().collect();
        }
        if self.now().is_multiple_of(self.stride) {
            self.copies.push(Snapshot::of(game));
        }
    }

    /// The command that led to a moment, if one did.
    pub fn command_to(&self, moment: usize) -> Option<Command> {
        self.deeds.get(moment.checked_sub(1)?)?.command()
    }

    /// Puts `game` back to a moment, and returns the deeds that came after it.
    pub fn rewind(&mut self, moment: usize, game: &mut Game) -> Vec<Deed> {
        self.restore(moment, game);
        self.copies.truncate(moment / self.stride + 1);
        self.deeds.split_off(moment)
    }

    /// `game` is the same game at any moment.
    pub fn game_at(&self, moment: usize, game: &Game) -> Game {
        let mut game = game.clone();
        self.restore(moment, &mut game);
        game
    }

    fn restore(&self, moment: usize, game: &mut Game) {
        let index = moment / self.stride;
        let Snapshot { state, numbering, is_altered } = &*self.copies[index];
        game.state = state.clone();
        game.numbering = numbering.clone();
        game.is_altered = *is_altered;
        game.warned_of = None;
        for &deed in &self.deeds[index * self.stride..moment] {
            game.perform(deed).expect("it was played from this position before");
        }
    }
}
