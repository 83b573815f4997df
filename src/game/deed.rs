//! Everything that can be done to a game: the player's commands, and tweaks to its monsters.

use super::{Command, Event, Game, MonsterId, Refusal};
use crate::game::rules::Turn;
use crate::pursuit::Mind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Command(Command),
    /// One monster, at no cost.
    FlipOne(MonsterId),
    /// For one monster in sight, or with no id for all. `None` gives each its own.
    Mind(Option<MonsterId>, Option<Mind>),
}

impl Deed {
    pub fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}

impl Game {
    pub fn perform(&mut self, deed: Deed) -> Result<Vec<Event>, Refusal> {
        match deed {
            Deed::Command(command) => self.play(command),
            Deed::FlipOne(id) => self.flip_one(id),
            Deed::Mind(id, mind) => self.set_mind(id, mind).map(|()| Vec::new()),
        }
    }

    /// Whether this is a map on which flips are free, so that one more would spoil no puzzle.
    pub fn is_sandbox(&self) -> bool {
        self.state.run.is_none() && self.world().player.charges.is_none()
    }

    /// The mind that a monster has been given in place of its own.
    pub fn mind_given_to(&self, id: MonsterId) -> Option<Mind> {
        self.world().monsters.get(id)?.mind
    }

    fn flip_one(&mut self, id: MonsterId) -> Result<Vec<Event>, Refusal> {
        if !self.is_sandbox() {
            return Err(Refusal::LimitedFlips);
        } else if self.state.is_floor_over() {
            return Err(Refusal::Over);
        }
        let world = &mut self.state.world;
        world.shown(id).ok_or(Refusal::NoSuchMonster)?;
        self.is_altered = true;
        let mut events = Turn::flip_alone(world, &mut self.minds, id);
        // Its twin may be out of sight.
        let world = self.world();
        let is_shown = |at| world.monsters.on(at).is_some_and(|monster| world.shows(monster));
        events.retain_mut(|event| event.witnessed(|at| world.knowledge.is_lit(at) || is_shown(at)));
        self.notice(&mut events);
        Ok(events)
    }
}
