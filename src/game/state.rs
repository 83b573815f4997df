//! All that the future of a game depends on.

use crate::content::Terrain;
use crate::game::hunt::{Hunt, Kit, Ware, stairs};
use crate::game::rules::{
    Command, Event, Intent, Monster, Reactions, Refusal, Status, Turn, World, check, resolve,
};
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

/// A command that is allowed.
enum Checked {
    Move(Vec<Intent>),
    Choice(Ware),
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

    /// Roughly what a copy takes, and at most. Copies share the ground unless it, or what is known
    /// of it, can change.
    pub fn bytes_of_a_copy(&self) -> usize {
        let world = &self.world;
        let area = world.terrain().cells().len();
        let is_lasting = |it: &Terrain| it.row().becomes.is_none() && !it.is_machine();
        let is_ground_shared = world.knowledge().sight.is_none()
            && world.terrain().cells().iter().all(is_lasting)
            && world.monsters().all().all(|it| it.kind.species().leaves.is_none());
        let ground = if is_ground_shared { 0 } else { 2 * area };
        let own = size_of::<Self>() + world.monsters().count() * size_of::<Monster>();
        2 * own + area / 8 + ground
    }

    /// Returns every event, seen or not.
    pub fn play(&mut self, command: Command, minds: &mut Minds) -> Result<Vec<Event>, Refusal> {
        let checked = self.check(command)?;
        Ok(self.carry_out(checked, minds))
    }

    /// The state that a command would lead to, and its events.
    pub fn rehearse(&self, command: Command, minds: &mut Minds) -> Option<(Self, Vec<Event>)> {
        let checked = self.check(command).ok()?;
        let mut next = self.clone();
        let events = next.carry_out(checked, minds);
        Some((next, events))
    }

    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        self.check(command).err()
    }

    fn check(&self, command: Command) -> Result<Checked, Refusal> {
        match (self.hunt().filter(|hunt| !hunt.offer.is_empty()), command) {
            (Some(hunt), Command::Choose(index)) => hunt.check_choice(index).map(Checked::Choice),
            (Some(_), _) => Err(Refusal::MustChoose),
            (None, _) => check(&self.world, command).map(Checked::Move),
        }
    }

    fn carry_out(&mut self, checked: Checked, minds: &mut Minds) -> Vec<Event> {
        let Self { world, mode } = self;
        match (checked, mode) {
            (Checked::Move(intents), mode) => {
                let events = resolve(world, minds, intents, mode);
                if let Mode::Hunt(hunt) = mode {
                    stairs::reach(hunt, world, minds);
                }
                events
            }
            (Checked::Choice(ware), Mode::Hunt(hunt)) => {
                vec![stairs::choose(hunt, ware, world, minds)]
            }
            (Checked::Choice(_), _) => unreachable!("only a hunt has an offer"),
        }
    }

    /// Whether the game is over, or the player is at the stairs.
    pub fn is_floor_over(&self) -> bool {
        self.world.status() != Status::Playing
            || self.hunt().is_some_and(|hunt| !hunt.offer.is_empty())
    }
}
