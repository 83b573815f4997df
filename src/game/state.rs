//! All that the future of a game depends on.

use crate::game::rules::{Command, Event, Refusal, Status, Turn, World};
use crate::game::run::{Kit, Run};
use crate::pursuit::Minds;

/// Cheap to copy, so that a turn can be rehearsed.
#[derive(Clone)]
pub(crate) struct State {
    pub world: World,
    pub run: Option<Run>,
    /// On a map that is played under the hunt's rules.
    pub kit: Option<Kit>,
}

impl State {
    /// Returns every event, seen or not.
    pub fn play(&mut self, command: Command, minds: &mut Minds) -> Result<Vec<Event>, Refusal> {
        if let Some(run) = self.run.as_mut().filter(|run| !run.offer.is_empty()) {
            let Command::Choose(index) = command else { return Err(Refusal::MustChoose) };
            return Ok(vec![run.choose(run.check_choice(index)?, &mut self.world)]);
        }
        let intents = self.world.check(command)?;
        let mut events = match &mut self.kit {
            Some(kit) => Turn::resolve(&mut self.world, minds, intents, kit),
            None => Turn::resolve(&mut self.world, minds, intents, &mut self.run),
        };
        events.extend(self.run.as_mut().and_then(|run| run.reach_stairs(&mut self.world)));
        Ok(events)
    }

    /// The state that a command would lead to, and its events.
    pub fn rehearse(&self, command: Command, minds: &mut Minds) -> Option<(Self, Vec<Event>)> {
        let mut next = self.refusal(command).is_none().then(|| self.clone())?;
        let events = next.play(command, minds).ok()?;
        Some((next, events))
    }

    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        match (self.run.as_ref().filter(|run| !run.offer.is_empty()), command) {
            (Some(run), Command::Choose(index)) => run.check_choice(index).err(),
            (Some(_), _) => Some(Refusal::MustChoose),
            (None, _) => self.world.check(command).err(),
        }
    }

    /// Whether the game is over, or the player is at the stairs.
    pub fn is_floor_over(&self) -> bool {
        self.world.status != Status::Playing
            || self.run.as_ref().is_some_and(|run| !run.offer.is_empty())
    }
}
