//! A recording played again under the rules, which gives the game behind each of its frames.

use super::{LoadedMap, Services, Session};
use crate::app::store::replay::Replay;
use crate::game::{Game, History, MonsterView, Scene};

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("this replay does not hold a whole map")]
    NoMap,
    #[error("under this release's rules the game does not reach this position")]
    Diverged,
}

pub(crate) struct Reenactment {
    map: LoadedMap,
    game: Game,
    /// It ends at the frame that `game` is at.
    history: History,
}

impl Reenactment {
    pub fn of(replay: &Replay) -> Result<Self, Unplayable> {
        let outset = replay.outset().ok_or(Unplayable::NoMap)?;
        let map = LoadedMap::unsaved(&outset.map, &outset.name, outset.options);
        let mut map = map.map_err(|_| Unplayable::NoMap)?;
        map.is_from_replay = true;
        Ok(Self { game: map.game.clone(), history: History::new(&map.game), map })
    }

    /// The game at the replay's present frame. It waits for any table that the moves need.
    pub fn follow(&mut self, replay: &Replay) -> Result<&mut Game, Unplayable> {
        if replay.position() < self.history.now() {
            self.history.rewind(replay.position(), &mut self.game);
        }
        while self.history.now() < replay.position() {
            let deed = replay.deed_to(self.history.now() + 1).ok_or(Unplayable::Diverged)?;
            self.game.perform(deed).map_err(|_| Unplayable::Diverged)?;
            self.history.record(deed, &self.game);
        }
        let is_faithful = agrees(&self.game.scene(), replay.scene());
        is_faithful.then_some(&mut self.game).ok_or(Unplayable::Diverged)
    }

    /// A new game that has come as far as the replay has, and can be undone to its start.
    pub fn take_up(&mut self, replay: &Replay, services: Services) -> Result<Session, Unplayable> {
        self.follow(replay)?;
        let mut session = Session::on_map(self.map.clone(), services);
        for &deed in self.history.deeds() {
            session.perform(deed).map_err(|_| Unplayable::Diverged)?;
        }
        Ok(session)
    }
}

/// A recording of a horde has only the nearest of it.
fn agrees(played: &Scene, recorded: &Scene) -> bool {
    let is_there = |seen: &MonsterView| {
        played
            .monster(seen.id)
            .is_some_and(|it| (it.kind, it.at, it.stance) == (seen.kind, seen.at, seen.stance))
    };
    (played.turn, played.player, played.status) == (recorded.turn, recorded.player, recorded.status)
        && recorded.monsters.iter().all(is_there)
}
