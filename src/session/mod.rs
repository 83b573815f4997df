//! A game in progress, with its log, its recording, its save and its score. It needs no screen.

mod keeper;
mod loaded_map;
mod pack;
mod solver;

use std::sync::Arc;

pub(crate) use loaded_map::LoadedMap;
pub(crate) use pack::Pack;
pub(crate) use solver::BackgroundSolver;

use crate::game::{
    Command, Event, Game, GoalView, Message, MonsterId, Refusal, Scene, Status, narrate,
};
use crate::pursuit::Mind;
use crate::run::{Hunt, RunKind};
use crate::store::maps::MapSource;
use crate::store::progress::Progress;
use crate::store::replay::{self, GameKind, Recorder};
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
}

pub(crate) struct Session {
    /// For questions about the position. Commands go through [`play`](Self::play).
    pub game: Game,
    pub scene: Scene,
    pub log: Vec<Message>,
    pub origin: Origin,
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
            (None, Origin::Run(_)) => ("Run", 0),
        };
        let keeper = Keeper::new(Recorder::new(services.home, &replay, title, seed), &log);
        let session = Self { game, scene, log, origin, replay, keeper, is_recording: false };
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

    pub fn set_mind(
        &mut self,
        id: Option<MonsterId>,
        mind: Option<Mind>,
        services: Services,
    ) -> Result<(), Refusal> {
        self.game.set_mind(id, mind)?;
        self.scene = self.game.scene();
        self.work_ahead(services);
        Ok(())
    }

    pub fn play(&mut self, command: Command, services: Services) -> Result<Vec<Event>, Refusal> {
        let events = self.game.play(command)?;
        let before = std::mem::replace(&mut self.scene, self.game.scene());
        let is_new_floor = before.title != self.scene.title;
        // A game in which nothing was done leaves no recording.
        if !std::mem::replace(&mut self.is_recording, true) {
            self.keeper.record(None, before, Vec::new(), services.writer);
        }
        let said = narrate(self.scene.turn, &events);
        if self.log.len() >= LONGEST_LOG {
            self.log.drain(..LONGEST_LOG / 2);
        }
        self.log.extend(said.iter().cloned());
        // The recording goes first, so that a crash never leaves it behind the save.
        self.keeper.record(Some(command), self.scene.clone(), said, services.writer);
        self.store(services);
        if let (Origin::Map(map), Status::Won) = (&mut self.origin, self.scene.status) {
            map.note_win((!self.game.is_altered()).then_some(self.scene.turn), services);
        }
        // A monster that has just come in or woken may need a table that nobody has asked for.
        if is_new_floor || !self.game.is_ready() {
            self.work_ahead(services);
        }
        Ok(events)
    }

    /// The bundled map that has just been won as its author made it, and in how many turns.
    pub fn map_record(&self) -> Option<(&'static str, u32)> {
        let Origin::Map(map) = &self.origin else { return None };
        let MapSource::Bundled(bundled) = map.source()? else { return None };
        let counts = self.scene.status == Status::Won && !self.game.is_altered();
        counts.then_some((bundled.name, self.scene.turn))
    }

    /// Saves a run, or keeps the result of a game that is over.
    fn store(&self, services: Services) {
        match (&self.origin, self.map_record()) {
            (Origin::Run(_), _) if self.scene.status != Status::Playing => self.close_run(services),
            (Origin::Run(Some(slot)), _) => {
                let state = self.game.state().clone();
                self.keeper.save(state, self.replay.clone(), slot.clone(), services.writer);
            }
            (_, Some((name, turns))) => {
                let home = services.home.clone();
                services
                    .writer
                    .write("your best results", move || Progress::store_win(&home, name, turns));
            }
            _ => {}
        }
    }

    /// Gives up a run, and keeps its score.
    pub fn abandon(mut self, services: Services) {
        self.scene.goal = GoalView::Abandoned;
        self.close_run(services);
    }

    pub fn hunt(&self) -> Option<Hunt> {
        self.scene.run.as_ref()?.kind.hunt()
    }

    /// The run's score as it stands.
    pub fn score(&self) -> Option<Score> {
        self.scene.run.as_ref().map(|run| Score::of(run, &self.scene, &self.replay))
    }

    fn close_run(&self, Services { home, writer, .. }: Services) {
        let (Some(run), Origin::Run(slot)) = (&self.scene.run, &self.origin) else { return };
        let (score, home) = (Score::of(run, &self.scene, &self.replay), home.clone());
        let summary = score.summary(run, &self.scene, &self.log);
        writer.write("the score", move || score.store(&home, &summary));
        if let Some(slot) = slot.clone() {
            writer.write("the end of the save", move || slot.clear());
        }
    }
}
