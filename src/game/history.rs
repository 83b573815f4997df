//! Every position of a game so far, for undo and review.

use std::sync::Arc;

use super::view::Numbering;
use super::{Checkpoints, Command, Deed, Game, State};

/// A position is made again by playing on from the last whole copy before it.
///
/// A moment is a count of deeds, so moment 0 is the start.
#[derive(Clone)]
pub(crate) struct History {
    deeds: Vec<Deed>,
    copies: Checkpoints<Arc<Snapshot>>,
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
        let copies = Checkpoints::new(Snapshot::of(game), game.state().bytes_of_a_copy());
        Self { deeds: Vec::new(), copies }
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
        self.copies.offer(self.now(), self.now(), || Snapshot::of(game));
    }

    /// The command that led to a moment, if one did.
    pub fn command_to(&self, moment: usize) -> Option<Command> {
        self.deeds.get(moment.checked_sub(1)?)?.command()
    }

    /// Puts `game` back to a moment, and returns the deeds that came after it.
    pub fn rewind(&mut self, moment: usize, game: &mut Game) -> Vec<Deed> {
        self.copies.forget_after(moment);
        self.visit(moment, game);
        self.deeds.split_off(moment)
    }

    /// Puts `game` at a moment, and readies the moments before it.
    pub fn visit(&mut self, moment: usize, game: &mut Game) {
        for index in self.restore_latest_by(moment, game)..moment {
            self.replay(index, game);
            self.copies.offer(index + 1, moment, || Snapshot::of(game));
        }
    }

    /// `game` is the same game at any moment.
    pub fn game_at(&self, moment: usize, game: &Game) -> Game {
        let mut game = game.clone();
        for index in self.restore_latest_by(moment, &mut game)..moment {
            self.replay(index, &mut game);
        }
        game
    }

    /// Returns the moment that `game` is then at.
    fn restore_latest_by(&self, moment: usize, game: &mut Game) -> usize {
        let (at, snapshot) = self.copies.latest_by(moment);
        let Snapshot { state, numbering, is_altered } = &**snapshot;
        game.state = state.clone();
        game.numbering = numbering.clone();
        game.is_altered = *is_altered;
        game.warned_of = None;
        at
    }

    fn replay(&self, index: usize, game: &mut Game) {
        game.perform(self.deeds[index]).expect("it was played from this position before");
    }
}
