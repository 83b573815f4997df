//! A game as its player meets it: a [`Command`] goes in, and [`Event`]s and a [`Scene`] come out.
//!
//! The same seed and commands give the same game.

mod aim;
mod autopilot;
mod belief;
mod deed;
mod forecast;
mod gear;
mod history;
mod narrate;
mod numbering;
mod overlay;
pub(crate) mod proof;
pub(crate) mod rules;
pub(crate) mod run;
mod scene;
mod setup;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod travel;
mod view;
mod wording;

use std::sync::Arc;

pub(crate) use aim::{Aim, Reach, ShotOutcome};
pub(crate) use autopilot::Conduct;
pub(crate) use belief::Belief;
pub(crate) use deed::Deed;
pub(crate) use forecast::{Forecast, Hit, Mark};
pub(crate) use gear::{Flips, Gear, ToolView};
pub(crate) use history::History;
pub(crate) use narrate::{Message, Tone, narrate};
pub(crate) use overlay::{FORESIGHT, Footstep, Overlay, OverlayView};
pub(crate) use scene::{
    Condition, GoalView, Landmark, MindsInUse, ModeView, MonsterView, PlayerView, RunView, Scene,
    ShotView,
};
pub(crate) use setup::{Options, Outset, header_choices, header_faults, setup_notes};
pub(crate) use state::State;
pub(crate) use travel::{Destination, Halt, Journey};
pub(crate) use wording::{hits_in_words, line_in_words};

use crate::game::rules::World;
pub(crate) use crate::game::rules::{
    Act, Blow, Command, Event, Explanation, Knowledge, Loss, MonsterId, Refusal, Status, TaskKind,
    Tool, Who,
};
use crate::game::run::{ComingFloor, Run, RunKind};
use crate::grid::Pos;
pub(crate) use crate::pursuit::Value;
use crate::pursuit::{DuelTables, Matchup, Mind, Minds};

/// A state, and the caches that go with it.
#[derive(Clone)]
pub(crate) struct Game {
    state: State,
    /// The map's name and par. A run has neither.
    name: Arc<str>,
    par: Option<u32>,
    /// Of a game on a map, unless the map is too large to keep twice.
    outset: Option<Arc<Outset>>,
    minds: Minds,
    belief: Belief,
    is_patient: bool,
    /// Whether the monsters are other than the map's author made them.
    is_altered: bool,
    /// The snare that a journey has stopped at, and the turn.
    warned_of: Option<(Pos, u32)>,
}

impl Game {
    pub fn new(mut state: State) -> Self {
        state.world.update_sight();
        let mut game = Self {
            minds: Minds::sharing(state.world.tables.clone()),
            state,
            name: Arc::default(),
            par: None,
            outset: None,
            belief: Belief::default(),
            is_patient: false,
            is_altered: false,
            warned_of: None,
        };
        game.notice(&mut []);
        game
    }

    pub fn start_run(kind: RunKind, seed: u64) -> Self {
        let (run, world) = Run::start(kind, seed);
        Self::new(State { world, run: Some(run), kit: None })
    }

    /// The whole truth, for saving and for the lab. What a player may know is the
    /// [`scene`](Self::scene).
    pub fn state(&self) -> &State {
        &self.state
    }

    fn world(&self) -> &World {
        &self.state.world
    }

    /// Plays a command and runs the world until the player is due again, or refuses it and changes
    /// nothing. Returns the events that the player could notice.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let before = self.world().knowledge.lit.clone();
        let mut events = self.state.play(command, &mut self.minds)?;
        self.state.world.update_sight();
        let world = self.world();
        let was_lit = |at| before.as_ref().is_some_and(|lit| lit.binary_search(&at).is_ok());
        let is_heard = |at: Pos| world.monsters.on(at).is_some_and(|monster| world.shows(monster));
        let is_noticed = |at| was_lit(at) || world.knowledge.is_lit(at) || is_heard(at);
        events.retain_mut(|event| event.witnessed(is_noticed));
        // A run's horn is answered through walls. On a map, the count must not betray the unseen.
        if let (Some(Event::HornBlown(_)), None, Some(_)) =
            (events.first(), &self.state.run, before)
        {
            let noticed = events.iter().filter(|it| matches!(it, Event::Flipped(..))).count();
            events[0] = Event::HornBlown(noticed);
        }
        self.notice(&mut events);
        Ok(events)
    }

    /// Why a command would be refused, if it would.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        self.state.refusal(command)
    }

    /// Makes a scene wait for any table that its marks need, as a turn does. It is for a caller
    /// that solves none in the background.
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    /// Whether a turn can be played without waiting for a table.
    pub fn is_ready(&self) -> bool {
        self.world().is_ready()
    }

    /// The tables that this floor's monsters may ask for.
    pub fn tables_wanted(&self) -> TablesWanted {
        TablesWanted { tables: self.world().tables.clone(), matchups: self.world().tables_wanted() }
    }

    /// The floors that may come next.
    pub fn floors_below(&self) -> Option<&Arc<[ComingFloor]>> {
        self.state.run.as_ref().map(|run| &run.below)
    }

    /// The mind that every walking monster has been given in place of its own.
    pub fn given_mind(&self) -> Option<Mind> {
        self.world().mind
    }

    /// Gives one monster in sight a mind, or with no `id` all of them. `None` gives each its own.
    pub fn set_mind(&mut self, id: Option<MonsterId>, mind: Option<Mind>) -> Result<(), Refusal> {
        let State { world, run: None, .. } = &mut self.state else {
            return Err(Refusal::FixedMinds);
        };
        if let Some(id) = id {
            world.shown(id).ok_or(Refusal::NoSuchMonster)?;
            world.monsters[id].mind = mind;
        } else {
            world.mind = mind;
            for id in world.monsters.select(|_| true) {
                world.monsters[id].mind = None;
            }
        }
        self.is_altered |= mind.is_some();
        Ok(())
    }

    pub fn is_altered(&self) -> bool {
        self.is_altered
    }
}

/// Tables that are worth solving on another thread.
#[derive(Clone)]
pub(crate) struct TablesWanted {
    pub tables: Arc<DuelTables>,
    pub matchups: Vec<Matchup>,
}

impl TablesWanted {
    /// On this thread.
    pub fn solve(&self) {
        for &matchup in self.matchups.iter() {
            self.tables.table(matchup);
        }
    }
}
