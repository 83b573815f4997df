//! A game in progress. It decides all that is recorded of the game, and needs no screen.

mod help;
mod inquiry;
mod keeper;
mod kept_hunt;
mod kept_map;
mod loaded_map;
mod origin;
mod pack;
mod puzzle_stock;
mod recall;
mod records;
mod reenactment;
mod rewind;
mod services;
mod solver;
#[cfg(test)]
mod tests;

use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

pub(crate) use help::Help;
pub(crate) use inquiry::Inquiry;
pub(crate) use loaded_map::LoadedMap;
pub(crate) use origin::Origin;
pub(crate) use pack::Pack;
pub(crate) use puzzle_stock::PuzzleStock;
pub(crate) use records::Records;
pub(crate) use reenactment::{Reenactment, Unplayable};
pub(crate) use services::Services;
pub(crate) use solver::BackgroundSolver;

use crate::app::store::BackgroundWriter;
use crate::app::store::halfway::Attempt;
use crate::app::store::replay::{self, GameKind, Recorder};
use crate::app::store::results::Fact;
use crate::app::store::save::{Saved, Slot};
use crate::app::store::scores::Score;
use crate::game::hunt::{Terms, rule_of_rank};
use crate::game::{
    Command, Deed, Destination, Event, Game, GoalView, Halt, History, HuntView, Journey, Message,
    Refusal, Scene, Status, narrate,
};
use crate::map::read::MapError;
use keeper::Keeper;
use kept_hunt::KeptHunt;
use kept_map::KeptMap;
use recall::Recall;
use rewind::{Rewind, Stride, Undone, deeds_at_a_time, fresh_attempt};

/// The log is cut back by half when it reaches this many messages.
const LONGEST_LOG: usize = 8000;

/// What has come of a change to the map's file.
pub(crate) enum Reload {
    /// The level in hand plays as before, and the game goes on.
    Same,
    Changed,
    Failed(MapError),
}

/// Why a journey cannot take its first step.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Stuck {
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

pub(crate) struct Session {
    /// For questions about the position. Commands go through [`perform`](Self::perform).
    pub game: Game,
    pub scene: Scene,
    pub log: Vec<Message>,
    pub origin: Origin,
    /// Of this attempt at the map, or of this floor.
    pub history: History,
    /// Why the game that was left on this map has not been resumed.
    pub fault: Option<String>,
    rewind: Rewind,
    /// While a resumed hunt is still on the floor that it was saved on.
    recall: Option<Recall>,
    keeper: Option<Keeper>,
    /// Without one, each turn waits for its tables.
    solver: Option<BackgroundSolver>,
}

/// Opening a game.
impl Session {
    /// It goes on from where it was left, and a pack from its place.
    pub fn on_map(map: LoadedMap, services: Services) -> Self {
        let (kept, mut left) = KeptMap::open(map, services.records.clone());
        let game = kept.map.game.clone();
        let mut session = Self::new(game, Origin::Map(Box::new(kept)), Some(services.solver));
        session.fault = left.fault;
        if let Some(attempt) = left.attempts.pop() {
            session.rewind.earlier = left.attempts;
            session.retrace(attempt);
        }
        session
    }

    /// Practice leaves the slot alone.
    pub fn start_hunt(
        terms: Terms,
        seed: u64,
        slot: Option<Arc<Slot>>,
        services: Services,
    ) -> Self {
        let game = Game::start_hunt(terms, seed);
        if terms.practice.is_some() {
            return Self::new(game, Origin::Practice, Some(services.solver));
        }
        let records = services.records.clone();
        if terms != records.results().last_hunt() {
            records.note(Fact::Chose { hunter: terms.hunter.to_string(), rank: terms.rank });
        }
        let kept = KeptHunt { slot, replay: replay::fresh_name(GameKind::Run), records };
        let session = Self::new(game, Origin::Hunt(kept), Some(services.solver));
        session.origin.note_place(&session.scene);
        session.keep_position();
        session
    }

    pub fn resume_hunt(saved: Saved, slot: Arc<Slot>, services: Services) -> Self {
        let Saved { state, log, replay } = saved;
        let recall = Recall::start(replay::path(&services.records.home, &replay), state.clone());
        let kept = KeptHunt { slot: Some(slot), replay, records: services.records.clone() };
        let mut session = Self::new(Game::new(state), Origin::Hunt(kept), Some(services.solver));
        session.log = log;
        session.recall = Some(recall);
        session.keeper = session.fresh_keeper();
        session
    }

    /// `help` is that of the game which it looks back on.
    pub fn practise(game: Game, help: Option<Help>, services: Services) -> Self {
        Self::new(game, Origin::SecondTry(help), Some(services.solver))
    }

    pub fn for_bot(game: Game) -> Self {
        Self::new(game.patient(), Origin::Bot, None)
    }

    /// Records a bot's game in a file of the user's choosing, starting with the present frame.
    pub fn record_to(&mut self, path: PathBuf, seed: u64, writer: Rc<BackgroundWriter>) {
        let keeper = self.keeper.insert(Keeper::new(self.recorder(path, seed), &[], writer));
        keeper.begin(&self.scene);
        keeper.write_out();
    }

    fn new(mut game: Game, origin: Origin, solver: Option<&BackgroundSolver>) -> Self {
        let mut session = Self {
            scene: game.scene(),
            log: Vec::new(),
            origin,
            history: History::new(&game),
            fault: None,
            rewind: Rewind::new(&game),
            recall: None,
            keeper: None,
            solver: solver.cloned(),
            game,
        };
        session.keeper = session.fresh_keeper();
        session.work_ahead();
        session
    }

    fn fresh_keeper(&self) -> Option<Keeper> {
        let (path, records) = self.origin.recording()?;
        let seed =
            self.hunt().map(|hunt| hunt.seed).or(self.origin.map().map(|it| it.options.seed))?;
        Some(Keeper::new(self.recorder(path, seed), &self.log, records.writer.clone()))
    }

    fn recorder(&self, path: PathBuf, seed: u64) -> Recorder {
        let title = if self.scene.hunt.is_some() { "Hunt" } else { &self.scene.title };
        Recorder::new(path, title, seed, self.game.outset())
    }
}

/// Playing it.
impl Session {
    pub fn perform(&mut self, deed: Deed) -> Result<Vec<Event>, Refusal> {
        let events = self.advance(deed, None)?;
        self.rewind.undone.clear();
        self.keep_move();
        Ok(events)
    }

    /// Walks until the journey stops. One undo takes all of it back.
    pub fn travel(&mut self, destination: Destination) -> Result<Vec<Event>, Stuck> {
        let mut journey = Journey::new(destination);
        let mut step = |session: &mut Self, stride| {
            let dir = journey.next_step(&mut session.game, &session.scene)?;
            Ok::<_, Stuck>(session.advance(Deed::Command(Command::Step(dir)), stride)?)
        };
        let mut events = step(self, None)?;
        let stride = self.rewind.strides.len().checked_sub(1);
        while let Ok(more) = step(self, stride) {
            events.extend(more);
        }
        self.rewind.undone.clear();
        self.keep_move();
        Ok(events)
    }

    /// Does a deed, as part of that stride or else of a new one, and writes nothing.
    fn advance(&mut self, deed: Deed, stride: Option<usize>) -> Result<Vec<Event>, Refusal> {
        let events = self.game.perform(deed)?;
        let before = std::mem::replace(&mut self.scene, self.game.scene_at_once());
        let depth = |scene: &Scene| scene.hunt.as_ref().map(|hunt| hunt.depth);
        let is_new_floor = depth(&before) != depth(&self.scene);
        if is_new_floor && !self.can_undo() {
            self.history = History::new(&self.game);
            self.recall = None;
            self.origin.note_place(&self.scene);
        } else {
            self.history.record(deed, &self.game);
        }
        let said = narrate(self.scene.turn, &events);
        if self.log.len() >= LONGEST_LOG {
            self.log.drain(..LONGEST_LOG / 2);
        }
        self.log.extend(said.iter().cloned());
        if self.can_undo() {
            self.rewind.count(stride, said.len());
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.begin(&before);
            keeper.record(Some(deed), self.scene.clone(), said);
        }
        // A monster that has just come in or woken may need a table that nobody has asked for.
        if is_new_floor || deed.command().is_none() || !self.game.is_ready() {
            self.work_ahead();
        }
        Ok(events)
    }

    /// Has this floor's tables solved, and then those of the floors that may come next.
    fn work_ahead(&self) {
        let Some(solver) = &self.solver else { return };
        solver.solve(&self.game.tables_wanted());
        if let Some(floors) = self.game.floors_below() {
            solver.prepare(floors);
        }
    }

    /// Makes the marks if they were waiting for a table that is now solved, and says whether it did.
    pub fn catch_up(&mut self) -> bool {
        let is_due = self.scene.is_unmarked && self.game.is_ready();
        if is_due {
            self.scene = self.game.scene();
        }
        is_due
    }

    /// `None` unless the map's file has been saved since the last call.
    pub fn follow_file(&mut self) -> Option<Reload> {
        let Origin::Map(kept) = &mut self.origin else { return None };
        let map = match kept.map.reloaded()? {
            Ok(map) => map,
            Err(error) => return Some(Reload::Failed(error)),
        };
        if map.content() != kept.map.content() {
            let services = Services { records: &kept.records, solver: self.solver.as_ref()? };
            *self = Self::on_map(map, services);
            return Some(Reload::Changed);
        }
        let old = std::mem::replace(&mut kept.map, map);
        if (&old.header.name, old.header.par) == (&kept.map.header.name, kept.map.header.par) {
            // Its tables are solved already.
            kept.map.game = old.game;
        } else {
            self.retrace(self.rewind.attempt(&self.history));
        }
        Some(Reload::Same)
    }
}

/// Taking moves back.
impl Session {
    pub fn can_undo(&self) -> bool {
        self.scene.hunt.is_none() || matches!(self.origin, Origin::SecondTry(_))
    }

    /// Takes back the last stride, or at the start of an attempt the restart that began it.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NoUndo);
        }
        if let Some(Stride { deeds, messages }) = self.rewind.strides.pop() {
            let undone = self.history.rewind(self.history.now() - deeds, &mut self.game);
            self.rewind.undone.push(Undone::Deeds(undone));
            self.log.truncate(self.log.len().saturating_sub(messages));
            self.scene = self.game.scene();
            if let Some(keeper) = &mut self.keeper {
                keeper.take_back(deeds, self.scene.clone());
            }
            self.work_ahead();
        } else {
            let attempt = self.rewind.earlier.pop().ok_or(Refusal::AtTheStart)?;
            self.rewind.undone.push(Undone::Restart);
            self.retrace(attempt);
        }
        self.keep_position();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NoUndo);
        }
        let mut events = Vec::new();
        match self.rewind.undone.pop().ok_or(Refusal::NothingUndone)? {
            Undone::Deeds(deeds) => {
                let stride = self.rewind.strides.len();
                for deed in deeds {
                    events.extend(self.advance(deed, Some(stride))?);
                }
                self.keep_move();
            }
            Undone::Restart => {
                self.start_again();
                self.keep_position();
            }
        }
        Ok(events)
    }

    /// Starts a map or a practice again, with the mind that its monsters now share.
    pub fn restart(&mut self) {
        if self.can_undo() && self.history.now() > 0 {
            self.rewind.undone.clear();
            self.start_again();
            self.keep_position();
        }
    }

    /// Whether an undo would take a restart back.
    pub fn is_just_restarted(&self) -> bool {
        self.history.now() == 0 && !self.rewind.earlier.is_empty()
    }

    fn start_again(&mut self) {
        self.rewind.earlier.push(self.rewind.attempt(&self.history));
        self.retrace(fresh_attempt(&self.game));
    }

    /// Plays an attempt from the start, as far as these rules allow, and writes nothing.
    fn retrace(&mut self, attempt: Attempt) {
        self.game = match &self.origin {
            Origin::Map(kept) => kept.map.game.clone(),
            _ => self.history.game_at(0, &self.game),
        };
        if attempt.mind != self.game.given_mind() {
            _ = self.game.set_mind(None, attempt.mind);
        }
        self.rewind.begin(attempt);
        self.scene = self.game.scene();
        self.history = History::new(&self.game);
        self.log.clear();
        self.keeper = self.fresh_keeper();
        self.work_ahead();
        self.retrace_more();
    }

    /// Whether an attempt is still being played again. No move may be made until it has been.
    pub fn is_retracing(&self) -> bool {
        !self.rewind.to_retrace.is_empty()
    }

    /// Plays as much more of it as takes a moment, so that a long game holds no screen up.
    pub fn retrace_more(&mut self) {
        for _ in 0..deeds_at_a_time(&self.game) {
            let Some(deed) = self.rewind.to_retrace.pop_front() else { return };
            if self.advance(deed, None).is_err() {
                self.rewind.to_retrace.clear();
            }
        }
    }
}

/// What is kept of it.
impl Session {
    /// For a move that has just been made, which alone can end a game.
    fn keep_move(&mut self) {
        if let Some(keeper) = &mut self.keeper {
            keeper.write_out();
        }
        if !self.origin.keep_result(&self.game, &self.scene, &self.log) {
            self.keep_position();
        }
        // Only the review of a death looks back past the save.
        if let Status::Lost(..) = self.scene.status
            && let Some(recall) = self.recall.take()
            && let Some(history) = recall.joined_to(&self.history, &self.game)
        {
            self.history = history;
        }
    }

    fn keep_position(&self) {
        match (&self.origin, &self.keeper) {
            (Origin::Map(kept), _) => {
                kept.keep_position(&self.game, self.scene.status, &self.history, &self.rewind)
            }
            (Origin::Hunt(kept), Some(keeper)) => kept.save(self.game.state(), keeper),
            _ => {}
        }
    }
}

/// What the screens ask of it.
impl Session {
    /// The hunt that a win here has opened, and the rule that its rank adds.
    pub fn opened_rank(&self) -> Option<(Terms, &'static str)> {
        let won =
            self.terms().filter(|it| it.practice.is_none() && self.scene.status == Status::Won)?;
        let rank = won.rank + 1;
        Some((Terms { rank, ..won }, rule_of_rank(rank)?))
    }

    /// Why no clue is given here, if none is.
    pub fn clue_refusal(&self) -> Option<&'static str> {
        help::clue_refusal(&self.scene)
    }

    /// The player has been shown a clue, or has let a mind play. A win is then not their own.
    pub fn note_help(&self) {
        if let Some(help) = self.origin.help() {
            help.give();
        }
    }

    /// Gives up a hunt and keeps its score. If the score cannot be written, the hunt is left as it was.
    pub fn abandon(&self) -> io::Result<()> {
        let Origin::Hunt(kept) = &self.origin else { return Ok(()) };
        kept.abandon(&Scene { goal: GoalView::Abandoned, ..self.scene.clone() }, &self.log)
    }

    /// Whether this is other than the map as its author made it, so that a win sets no record.
    pub fn is_altered(&self) -> bool {
        self.game.is_altered() || self.origin.map().is_some_and(LoadedMap::is_altered)
    }

    /// The hunt or the practice of a place, unless this only looks back on one.
    pub fn hunt(&self) -> Option<&HuntView> {
        self.scene
            .hunt
            .as_ref()
            .filter(|_| matches!(self.origin, Origin::Hunt(_) | Origin::Practice))
    }

    pub fn terms(&self) -> Option<Terms> {
        self.hunt().map(|hunt| hunt.terms)
    }

    /// The hunt's score as it stands, if it counts.
    pub fn score(&self) -> Option<Score> {
        if let Origin::Hunt(kept) = &self.origin { Some(kept.score(&self.scene)) } else { None }
    }
}
