//! Every position of a game so far, for undo, redo and review.

use std::sync::Arc;

use super::{Command, Deed, Event, Game, State};
use crate::rules::Monster;

/// What the whole copies may take, in bytes.
const ROOM: usize = 32 << 20;

/// A position is made again by playing on from the last whole copy before it. Copies are thinned
/// out as the game grows, so there is no limit to its length.
#[derive(Clone)]
pub(crate) struct History {
    /// The first is the start. Those after `now` have been undone.
    moments: Vec<Moment>,
    now: usize,
    /// A copy is kept of one moment in this many.
    stride: usize,
    most_copies: usize,
}

#[derive(Clone)]
struct Moment {
    /// What led here, if it was one deed. Otherwise there must be a copy.
    deed: Option<Deed>,
    copy: Option<Arc<Snapshot>>,
}

#[derive(Clone)]
struct Snapshot {
    state: State,
    is_altered: bool,
}

impl Snapshot {
    fn of(game: &Game) -> Arc<Self> {
        Arc::new(Self { state: game.state.clone(), is_altered: game.is_altered })
    }
}

impl History {
    pub fn new(game: &Game) -> Self {
        let world = game.world();
        let bytes = size_of::<State>()
            + 2 * world.terrain.cells().len()
            + world.monsters.count() * size_of::<Monster>();
        let moments = vec![Moment { deed: None, copy: Some(Snapshot::of(game)) }];
        Self { moments, now: 0, stride: 1, most_copies: (ROOM / bytes).max(2) }
    }

    /// How many moments lie before this one.
    pub fn now(&self) -> usize {
        self.now
    }

    /// Adds the position that `game` has just reached: by a deed, or by anything else.
    /// What was undone can then no longer be redone.
    pub fn record(&mut self, deed: Option<Deed>, game: &Game) {
        self.now += 1;
        self.moments.truncate(self.now);
        if self.now / self.stride > self.most_copies {
            self.stride *= 2;
            let spare = self
                .moments
                .iter_mut()
                .enumerate()
                .filter(|(index, it)| it.deed.is_some() && index % self.stride != 0);
            spare.for_each(|(_, moment)| moment.copy = None);
        }
        let needs_copy = deed.is_none() || self.now.is_multiple_of(self.stride);
        self.moments.push(Moment { deed, copy: needs_copy.then(|| Snapshot::of(game)) });
    }

    /// The command that led to a moment, if one did.
    pub fn command_to(&self, moment: usize) -> Option<Command> {
        self.deed_to(moment)?.command()
    }

    pub fn deed_to(&self, moment: usize) -> Option<Deed> {
        self.moments.get(moment)?.deed
    }

    /// Returns whether there was anything to take back.
    pub fn undo(&mut self, game: &mut Game) -> bool {
        let Some(moment) = self.now.checked_sub(1) else { return false };
        self.restore(moment, game);
        self.now = moment;
        true
    }

    /// Returns the events, or `None` if nothing has been taken back.
    pub fn redo(&mut self, game: &mut Game) -> Option<Vec<Event>> {
        let deed = self.moments.get(self.now + 1)?.deed;
        self.now += 1;
        if deed.is_none() {
            self.restore(self.now, game);
        }
        Some(deed.and_then(|deed| game.perform(deed).ok()).unwrap_or_default())
    }

    /// `game` is the same game at any moment.
    pub fn game_at(&self, moment: usize, game: &Game) -> Game {
        let mut game = game.clone();
        self.restore(moment, &mut game);
        game
    }

    fn restore(&self, moment: usize, game: &mut Game) {
        let moments = &self.moments[..=moment];
        let mut copies = moments
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(index, it)| Some((index, it.copy.as_ref()?)));
        let (index, copy) = copies.next().expect("the start has a copy");
        (game.state, game.is_altered, game.warned_of) = (copy.state.clone(), copy.is_altered, None);
        for deed in moments[index + 1..].iter().filter_map(|it| it.deed) {
            game.perform(deed).expect("it was played from this position before");
        }
    }
}
