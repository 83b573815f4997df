//! A game as its player meets it: a [`Command`] goes in, and [`Event`]s and a [`Scene`] come out.
//!
//! The same seed and commands give the same game.

// Each module imports only from those before it. The blank lines keep rustfmt from sorting them.
pub(crate) mod rules;

pub(crate) mod hunt;

mod state;

mod checkpoints;
mod deed;

mod tables_wanted;

mod view;

mod setup;

mod autopilot;

// These work on a whole [`Game`].
mod history;
pub(crate) mod proof;
#[cfg(test)]
pub(crate) mod tests;
mod travel;

use std::sync::Arc;

pub(crate) use autopilot::Conduct;
pub(crate) use checkpoints::Checkpoints;
pub(crate) use deed::Deed;
pub(crate) use history::History;
pub(crate) use rules::{
    Act, Command, Event, Explanation, Knowledge, Loss, MonsterId, Refusal, Status, Tool, Who,
};
pub(crate) use setup::{
    NoRoom, Options, Outset, header_choices, header_faults, monsters_wanted, setup_notes,
};
pub(crate) use state::{Mode, State};
pub(crate) use tables_wanted::TablesWanted;
pub(crate) use travel::{Destination, Halt, Journey};
pub(crate) use view::{
    Aim, Belief, Catch, Condition, Death, FORESIGHT, Flight, Flips, Footstep, Forecast, Gear,
    GoalView, Hit, HuntView, Kills, Landmark, Mark, Message, MindsInUse, ModeView, MonsterView,
    Move, Overlay, OverlayView, PlayerView, Scene, ShotOutcome, ShotView, Tone, ToolView, compass,
    hits_in_words, line_in_words, narrate,
};

use crate::game::hunt::{ComingFloor, Hunt, Terms};
use crate::game::rules::{DASH_LENGTH, Turn, World};
use crate::game::view::{Believed, Billing, Numbering};
use crate::grid::{Dir, Pos};
use crate::map::Map;
use crate::pursuit::{Mind, Minds};
use crate::text::Named;

/// The most tiles of a map that its game keeps a copy of, for the recording.
const LARGEST_KEPT: usize = 512 * 512;

/// A state, and the caches that go with it. A method that needs a table waits for it, unless its
/// comment says otherwise.
#[derive(Clone)]
pub(crate) struct Game {
    state: State,
    billing: Billing,
    /// Of a game on a map, unless the map is too large to keep twice.
    outset: Option<Arc<Outset>>,
    minds: Minds,
    belief: Belief,
    numbering: Numbering,
    is_patient: bool,
    /// Whether the monsters are other than the map's author made them.
    is_altered: bool,
    /// The snare that a journey has stopped at, and the turn.
    warned_of: Option<(Pos, u32)>,
}

impl Game {
    pub fn new(mut state: State) -> Self {
        rules::update_sight(&mut state.world);
        let mut numbering = Numbering::default();
        numbering.notice(&state.world, &mut []);
        Self {
            minds: Minds::sharing(state.world.tables().clone()),
            state,
            billing: Billing::default(),
            outset: None,
            belief: Belief::default(),
            numbering,
            is_patient: false,
            is_altered: false,
            warned_of: None,
        }
    }

    pub fn start_hunt(terms: Terms, seed: u64) -> Self {
        let (hunt, world) = Hunt::start(terms, seed);
        Self::new(State { world, mode: Mode::Hunt(hunt) })
    }

    pub fn on_map(map: &Map, name: &str, options: Options) -> Result<Self, NoRoom> {
        let game = Self::new(setup::first_state(map, options)?);
        let outset = || Arc::new(Outset { map: map.clone(), name: name.into(), options });
        Ok(Self {
            billing: Billing {
                name: map.header.name.as_deref().unwrap_or(name).into(),
                par: map.header.par,
            },
            outset: (map.terrain.cells().len() <= LARGEST_KEPT).then(outset),
            is_altered: options.alter(map),
            ..game
        })
    }

    /// Makes a scene wait for any table that its marks need, as a turn does. It is for a caller
    /// that solves none in the background.
    pub fn patient(self) -> Self {
        Self { is_patient: true, ..self }
    }

    /// The whole truth, for saving and for the lab. What a player may know is the
    /// [`scene`](Self::scene).
    pub fn state(&self) -> &State {
        &self.state
    }

    fn world(&self) -> &World {
        &self.state.world
    }

    /// What would start this game again, with the mind that its monsters now share.
    pub fn outset(&self) -> Option<Outset> {
        let mut outset = Outset::clone(self.outset.as_ref()?);
        outset.options.mind = self.given_mind();
        Some(outset)
    }

    pub fn is_altered(&self) -> bool {
        self.is_altered
    }

    /// Whether this is a map on which flips are free, so that one more would spoil no puzzle.
    pub fn is_sandbox(&self) -> bool {
        self.state.hunt().is_none() && self.world().player().charges.is_none()
    }

    /// The mind that every walking monster has been given in place of its own.
    pub fn given_mind(&self) -> Option<Mind> {
        self.world().mind()
    }

    /// The mind that a monster has been given in place of its own.
    pub fn mind_given_to(&self, id: MonsterId) -> Option<Mind> {
        self.world().monsters().get(id)?.mind
    }

    /// Whether a turn can be played without waiting for a table.
    pub fn is_ready(&self) -> bool {
        rules::is_ready(self.world())
    }

    pub fn tables_wanted(&self) -> TablesWanted {
        TablesWanted::by(self.world())
    }

    /// The floors that may come next.
    pub fn floors_below(&self) -> Option<&Arc<[ComingFloor]>> {
        self.state.hunt().map(|hunt| &hunt.below)
    }

    /// Why a command would be refused, if it would.
    pub fn refusal(&self, command: Command) -> Option<Refusal> {
        self.state.refusal(command)
    }

    pub fn would_shove(&self, command: Command) -> bool {
        matches!(rules::check(self.world(), command).as_deref(), Ok([rules::Intent::Shove(_)]))
    }

    pub fn perform(&mut self, deed: Deed) -> Result<Vec<Event>, Refusal> {
        match deed {
            Deed::Command(command) => self.play(command),
            Deed::FlipOne(id) => self.flip_one(id),
            Deed::Mind(id, mind) => self.set_mind(id, mind).map(|()| Vec::new()),
        }
    }

    /// Plays a command and runs the world until the player is due again, or refuses it and changes
    /// nothing. Returns the events that the player could notice.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let lit_before = self.world().knowledge().lit.clone();
        let mut events = self.state.play(command, &mut self.minds)?;
        rules::update_sight(&mut self.state.world);
        self.keep_the_noticed(&mut events, lit_before.as_deref().unwrap_or_default());
        // A hunt's horn is answered through walls. On a map, the count must not betray the unseen.
        let is_foggy_map = lit_before.is_some() && self.state.hunt().is_none();
        if is_foggy_map && matches!(events.first(), Some(Event::HornBlown(_))) {
            let noticed = events.iter().filter(|it| matches!(it, Event::Flipped(..))).count();
            events[0] = Event::HornBlown(noticed);
        }
        Ok(events)
    }

    fn flip_one(&mut self, id: MonsterId) -> Result<Vec<Event>, Refusal> {
        if !self.is_sandbox() {
            return Err(Refusal::LimitedFlips);
        } else if self.state.is_floor_over() {
            return Err(Refusal::Over);
        }
        self.world().shown(id).ok_or(Refusal::NoSuchMonster)?;
        self.is_altered = true;
        let mut events = rules::flip_alone(&mut self.state.world, &mut self.minds, id);
        // Its twin may be out of sight.
        self.keep_the_noticed(&mut events, &[]);
        Ok(events)
    }

    /// Gives one monster in sight a mind, or with no `id` all of them. `None` gives each its own.
    pub fn set_mind(&mut self, id: Option<MonsterId>, mind: Option<Mind>) -> Result<(), Refusal> {
        if self.state.hunt().is_some() {
            return Err(Refusal::FixedMinds);
        } else if id.is_some_and(|id| self.world().shown(id).is_none()) {
            return Err(Refusal::NoSuchMonster);
        }
        Turn::new(&mut self.state.world, &mut self.minds).give_mind(id, mind);
        self.is_altered |= mind.is_some();
        Ok(())
    }

    /// `lit_before` is sorted.
    fn keep_the_noticed(&mut self, events: &mut Vec<Event>, lit_before: &[Pos]) {
        let world = &self.state.world;
        let is_heard = |at| world.monsters().on(at).is_some_and(|monster| world.shows(monster));
        let is_noticed = |at| {
            world.knowledge().is_lit(at) || lit_before.binary_search(&at).is_ok() || is_heard(at)
        };
        events.retain_mut(|event| event.witnessed(is_noticed));
        self.numbering.notice(world, events);
    }

    /// Unless the game is [patient](Self::patient), it waits only for tables that are quick to solve.
    pub fn scene(&mut self) -> Scene {
        self.observe(self.is_patient || view::is_quick_to_play(self.world()))
    }

    /// The same, for straight after a key, when there is less time to spare.
    pub fn scene_at_once(&mut self) -> Scene {
        self.observe(self.is_patient || view::is_quick_after_a_key(&self.state))
    }

    fn observe(&mut self, has_tables: bool) -> Scene {
        let mut scene = view::observe(&self.state, &mut self.minds, &self.billing, has_tables);
        if !scene.is_unmarked && Kills::may_be_any(&self.state) {
            scene.kills = self.imagine(Kills::of).unwrap_or_default();
        }
        scene
    }

    /// Asks about the game as the player pictures it, unless that would wait for a slow table.
    fn imagine<T>(&mut self, ask: impl FnOnce(&State, &mut Minds) -> T) -> Option<T> {
        let can_tell = |world: &World| self.is_patient || view::is_quick_to_play(world);
        if !can_tell(&self.state.world) {
            return None;
        } else if self.state.world.knowledge().sight.is_none() {
            return Some(ask(&self.state, &mut self.minds));
        }
        let Believed { world, minds, .. } = self.belief.of(&self.state.world);
        can_tell(&world).then(|| ask(&State { world, mode: self.state.mode.clone() }, minds))
    }

    /// What each monster would do after a command, in the order in which they would act.
    pub fn preview(&mut self, command: Command) -> Vec<Move> {
        self.imagine(|state, minds| Move::all_after(state, minds, command)).unwrap_or_default()
    }

    /// The present scene and the events that led to it, with the ids that a bot knows.
    pub fn numbered(&mut self, mut scene: Scene, mut events: Vec<Event>) -> (Scene, Vec<Event>) {
        self.numbering.apply(&mut scene, &mut events);
        (scene, events)
    }

    /// A bot's deed, with the monster's own id.
    pub fn unnumbered(&self, deed: Deed) -> Result<Deed, Refusal> {
        self.numbering.unnumbered(self.world(), deed)
    }

    pub fn forecast(&mut self, command: Command) -> Forecast {
        Forecast::of(&self.state, &mut self.minds, command)
    }

    pub fn aim(&self, target: Pos) -> Aim {
        Aim::at(self.world(), target)
    }

    pub fn outcome_of_shot(&mut self, target: Pos) -> ShotOutcome {
        let kills =
            self.imagine(|state, minds| Death::all_after(state, minds, Command::Fire(target)));
        ShotOutcome {
            kills: kills.unwrap_or_default(),
            ..ShotOutcome::of(&self.state, &mut self.minds, target)
        }
    }

    /// What would come of the one bolt that is in the air after `command`, if the player then waited.
    pub fn flight(&mut self, command: Command) -> Option<Flight> {
        self.imagine(|state, minds| Flight::of(state, minds, command))?
    }

    /// The tiles that a dash would end on, as far as the player knows.
    pub fn landings(&mut self) -> Vec<Pos> {
        let world = self.belief.of(&self.state.world).world;
        let allowed =
            Dir::ALL.iter().filter(|&&dir| rules::check(&world, Command::Dash(dir)).is_ok());
        allowed.map(|&dir| world.player().at.ahead(dir, DASH_LENGTH)).collect()
    }

    /// What a monster will do if the player waits, or else the tables that must be solved first.
    pub fn explain(&mut self, id: MonsterId) -> Result<Option<Explanation>, TablesWanted> {
        let Believed { world, minds, .. } = self.belief.of(&self.state.world);
        if !rules::is_ready(&world) {
            return Err(TablesWanted::by(&world));
        } else if self.state.is_floor_over() {
            return Ok(None);
        }
        Ok(rules::explain(world, id, minds))
    }

    /// What an overlay shows on those of `tiles` that the player knows, or else the tables that
    /// must be solved first.
    pub fn overlay(
        &mut self,
        overlay: Overlay,
        tiles: impl Iterator<Item = Pos>,
    ) -> Result<OverlayView, TablesWanted> {
        OverlayView::of(self.belief.of(&self.state.world), overlay, tiles)
    }

    /// The next command of a game that runs by itself, or else the table that must be solved first.
    pub fn pilot(&mut self, conduct: Conduct) -> Result<Command, TablesWanted> {
        let command = conduct.command(|| self.belief.of(&self.state.world))?;
        Ok(if self.refusal(command).is_none() { command } else { Command::Wait })
    }
}
