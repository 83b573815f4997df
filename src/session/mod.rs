//! A game in progress, with its log, its recording, its save and its score. It needs no screen.

mod inquiry;
mod keeper;
mod loaded_map;
mod pack;
mod puzzle_stock;
mod reenactment;
mod rewind;
mod solver;

use std::io;
use std::sync::Arc;

pub(crate) use inquiry::Inquiry;
pub(crate) use loaded_map::LoadedMap;
pub(crate) use pack::Pack;
pub(crate) use puzzle_stock::PuzzleStock;
pub(crate) use reenactment::{Reenactment, Unplayable};
pub(crate) use solver::BackgroundSolver;

use crate::game::{
    Deed, Event, Game, GoalView, History, Message, Refusal, RunView, Scene, Status, narrate,
};
use crate::run::{Hunt, RunKind};
use crate::store::progress::Progress;
use crate::store::replay::{self, GameKind, Recorder};
use crate::store::results::Finish;
use crate::store::save::{Saved, Slot};
use crate::store::scores::Score;
use crate::store::{BackgroundWriter, Home};
use keeper::Keeper;

/// The log is cut back by half when it reaches this many messages.
const LONGEST_LOG: usize = 8000;

/// Where a session's files go, and the threads that do its slow work.
#[derive(Clone, Copy)]
pub(crate) struct Services<'a> {
    pub home: &'a Home,
    pub writer: &'a BackgroundWriter,
    pub solver: &'a BackgroundSolver,
}

pub(crate) enum Origin {
    Map(Box<LoadedMap>),
    /// Without a slot, the run is not saved.
    Run(Option<Arc<Slot>>),
    /// A position from a game that was lost. Nothing is kept of it.
    Practice,
}

pub(crate) struct Session {
    /// For questions about the position. Commands go through [`perform`](Self::perform).
    pub game: Game,
    pub scene: Scene,
    pub log: Vec<Message>,
    pub origin: Origin,
    /// Of the map, or of this floor.
    pub history: History,
    /// Whether the player has asked for a clue on this map.
    pub has_clues: bool,
    /// How many messages each command added to the log.
    message_counts: Vec<usize>,
    replay: String,
    keeper: Keeper,
    is_recording: bool,
}

impl Session {
    pub fn on_map(mut map: LoadedMap, services: Services) -> Self {
        map.note_start(services);
        let name = replay::fresh_name(GameKind::Map);
        Self::new(map.game.clone(), Origin::Map(Box::new(map)), Vec::new(), name, services)
    }

    pub fn start_run(
        kind: RunKind,
        seed: u64,
        slot: Option<Arc<Slot>>,
        services: Services,
    ) -> Self {
        let (game, name) = (Game::start_run(kind, seed), replay::fresh_name(GameKind::Run));
        let session = Self::new(game, Origin::Run(slot), Vec::new(), name, services);
        session.store(services);
        session
    }

    pub fn resume_run(saved: Saved, slot: Arc<Slot>, services: Services) -> Self {
        Self::new(
            Game::new(saved.state),
            Origin::Run(Some(slot)),
            saved.log,
            saved.replay,
            services,
        )
    }

    pub fn practise(game: Game, services: Services) -> Self {
        Self::new(game, Origin::Practice, Vec::new(), String::new(), services)
    }

    fn new(
        mut game: Game,
        origin: Origin,
        log: Vec<Message>,
        replay: String,
        services: Services,
    ) -> Self {
        let scene = game.scene();
        let (title, seed) = match (&scene.run, &origin) {
            (Some(run), _) => ("Run", run.seed),
            (None, Origin::Map(map)) => (scene.title.as_str(), map.seed),
            (None, _) => ("Run", 0),
        };
        let recorder =
            Recorder::new(services.home, &replay, title, seed).starting_from(game.outset());
        let keeper = Keeper::new(recorder, &log);
        let history = History::new(&game);
        let session = Self {
            game,
            scene,
            log,
            origin,
            history,
            has_clues: false,
            message_counts: Vec::new(),
            replay,
            keeper,
            is_recording: false,
        };
        session.work_ahead(services);
        session
    }

    /// Has this floor's tables solved, and then those of the floors that may come next.
    fn work_ahead(&self, Services { solver, .. }: Services) {
        solver.solve(&self.game.tables_wanted());
        self.game.floors_below().inspect(|floors| solver.prepare(floors));
    }

    /// Makes the marks if they were waiting for a table that is now solved, and says whether it did.
    pub fn catch_up(&mut self) -> bool {
        let is_due = self.scene.is_unmarked && self.game.is_ready();
        if is_due {
            self.scene = self.game.scene();
        }
        is_due
    }

    pub fn perform(&mut self, deed: Deed, services: Services) -> Result<Vec<Event>, Refusal> {
        let events = self.game.perform(deed)?;
        self.history.record(Some(deed), &self.game);
        self.follow(deed, &events, services);
        Ok(events)
    }

    /// Brings everything else up to a deed that has just been done to the game.
    fn follow(&mut self, deed: Deed, events: &[Event], services: Services) {
        let before = std::mem::replace(&mut self.scene, self.game.scene());
        let is_new_floor = before.title != self.scene.title;
        if is_new_floor && !self.can_undo() {
            (self.history, self.message_counts) = (History::new(&self.game), Vec::new());
        }
        let said = narrate(self.scene.turn, events);
        if self.log.len() >= LONGEST_LOG {
            self.log.drain(..LONGEST_LOG / 2);
        }
        self.log.extend(said.iter().cloned());
        self.message_counts.push(said.len());
        if !matches!(self.origin, Origin::Practice) {
            // A game in which nothing was done leaves no recording.
            if !std::mem::replace(&mut self.is_recording, true) {
                self.keeper.record(None, before, Vec::new(), services.writer);
            }
            self.keeper.record(Some(deed), self.scene.clone(), said, services.writer);
        }
        self.store(services);
        let finish = self.finish();
        if let (Origin::Map(map), Status::Won) = (&mut self.origin, self.scene.status) {
            map.note_win(finish, services);
        }
        // A monster that has just come in or woken may need a table that nobody has asked for.
        if is_new_floor || deed.command().is_none() || !self.game.is_ready() {
            self.work_ahead(services);
        }
    }

    /// The win, if the map has been won as its author made it.
    fn finish(&self) -> Option<Finish> {
        let counts = self.scene.status == Status::Won && !self.game.is_altered();
        counts.then_some(if self.has_clues {
            Finish::WithClues
        } else {
            Finish::Unaided(self.scene.turn)
        })
    }

    /// A win that belongs in the player's progress, with the name that it has there.
    pub fn progress_made(&self) -> Option<(String, Finish)> {
        let (Origin::Map(map), finish) = (&self.origin, self.finish()?) else { return None };
        Some((map.progress_name()?, finish))
    }

    /// Saves a run, or keeps the result of a game that is over.
    fn store(&self, services: Services) {
        match (&self.origin, self.progress_made()) {
            (Origin::Run(_), _) if self.scene.status != Status::Playing => {
                if let Some(score) = self.score() {
                    let home = services.home.clone();
                    services.writer.write("the score", move || score.store(&home));
                }
                self.close_run(services);
            }
            (Origin::Run(Some(slot)), _) => {
                let state = self.game.state().clone();
                self.keeper.save(state, self.replay.clone(), slot.clone(), services.writer);
            }
            (_, Some((name, finish))) => {
                let home = services.home.clone();
                services
                    .writer
                    .write("your best results", move || Progress::store_win(&home, &name, finish));
            }
            _ => {}
        }
    }

    /// Gives up a run and keeps its score. If the score cannot be written, the run is left as it was.
    pub fn abandon(&mut self, services: Services) -> io::Result<()> {
        let goal = std::mem::replace(&mut self.scene.goal, GoalView::Abandoned);
        let kept = self.score().map_or(Ok(()), |score| score.store(services.home));
        if kept.is_ok() {
            self.close_run(services);
        } else {
            self.scene.goal = goal;
        }
        kept
    }

    /// The run, unless it is only being practised.
    pub fn run(&self) -> Option<&RunView> {
        self.scene.run.as_ref().filter(|_| matches!(self.origin, Origin::Run(_)))
    }

    pub fn hunt(&self) -> Option<Hunt> {
        self.run()?.kind.hunt()
    }

    /// The run's score as it stands.
    pub fn score(&self) -> Option<Score> {
        self.run().map(|run| Score::of(run, &self.scene, &self.replay))
    }

    fn close_run(&self, Services { home, writer, .. }: Services) {
        let (Some(run), Origin::Run(slot)) = (&self.scene.run, &self.origin) else { return };
        let (score, home) = (Score::of(run, &self.scene, &self.replay), home.clone());
        let summary = score.summary(run, &self.scene, &self.log);
        writer.write("the run's summary", move || score.store_summary(&home, &summary));
        if let Some(slot) = slot.clone() {
            Keeper::end_save(slot, writer);
        }
    }
}
