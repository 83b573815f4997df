//! All that the future of a game depends on.

use crate::game::hunt::{Hunt, Kit, stairs};
use crate::game::rules::{Command, Event, Reactions, Refusal, Status, Turn, World, check, resolve};
use crate::pursuit::Minds;

/// Cheap to copy, so that a turn can be rehearsed.
#[derive(Clone)]
pub(crate) struct State {
    pub world: World,
    pub mode: Mode,
}

/// What is added to the base rules.
#[derive(Clone)]
pub(crate) enum Mode {
    Plain,
    /// A map that is played under the hunt's rules.
    Kit(Kit),
    Hunt(Hunt),
}

impl Reactions for Mode {
    fn react(&mut self, turn: &mut Turn, event: &Event) {
        match self {
            Self::Plain => {}
            Self::Kit(kit) => kit.react(turn, event),
            Self::Hunt(hunt) => hunt.react(turn, event),
        }
    }
}

impl State {
    /// Under the base rules alone.
    pub fn plain(world: World) -> Self {
        Self { world, mode: Mode::Plain }
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        if let Mode::Hunt(hunt) = &self.mode { Some(hunt) } else { None }
    }

    pub fn kit(&self) -> Option<&Kit> {
        match &self.mode {
            Mode::Plain => None,
            Mode::Kit(kit) | Mode::Hunt(Hunt { kit, .. }) => Some(kit),
        }
    }

    /// Returns every event, seen or not.
    pub fn play(&mut self, command: Command, minds: &mut Minds) -> Result<Vec<Event>, Refusal> {
        let Self { world, mode } = self;
        if let Mode::Hunt(hunt) = mode
            && !hunt.offer.is_empty()
        {
            let Command::Choose(index) = command else { return Err(Refusal::MustChoose) };
            let ware = hunt.check_choice(index)?;
            return Ok(vec![stairs::choose(hunt, ware, world, minds)]);
        }
        let intents = check(world, command)?;
        let events = resolve(world, minds, intents, mode);
        if let Mode::Hunt(hunt) = mode {
            stairs::reach(hunt, world, minds);
        }
        Ok(events)
    }

    /// The state that a command would lead to, and its events.
    pub fn rehearse(&self, command: Command, minds: &mut Minds) -> Option<(Self, Vec<Event>)> {
        let mut next = self.refusal(command).is_none().then(|| self.clone())?;
        let events = next.play(command, minds).ok()?;
        Some((next, events))
    }

    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        match (self.hunt().filter(|hunt| !hunt.offer.is_empty()), command) {
            (Some(hunt), Command::Choose(index)) => hunt.check_choice(index).err(),
            (Some(_), _) => Some(Refusal::MustChoose),
            (None, _) => check(&self.world, command).err(),
        }
    }

    /// Whether the game is over, or the player is at the stairs.
    pub fn is_floor_over(&self) -> bool {
        self.world.status() != Status::Playing
            || self.hunt().is_some_and(|hunt| !hunt.offer.is_empty())
    }
}
