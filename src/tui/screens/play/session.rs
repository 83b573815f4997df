//! A game in progress, with its log, its recording, and whatever else outlives it.

use std::sync::{Arc, Mutex};

use super::maps::LoadedMap;
use crate::game::{Command, Event, Game, Message, Refusal, Scene, Status, narrate};
use crate::store::maps::MapSource;
use crate::store::progress::Progress;
use crate::store::replay::{self, GameKind, Recorder};
use crate::store::save::{Saved, Slot};
use crate::store::scores::Score;
use crate::tui::context::Context;

const SAVE: &str = "the save";
/// The log is cut back by half when it reaches this many messages.
const LONGEST_LOG: usize = 8000;

pub(super) enum Origin {
    Map(Box<LoadedMap>),
    /// Without a slot, the run is not saved.
    Run(Option<Arc<Slot>>),
}

pub(super) struct Session {
    pub game: Game,
    pub scene: Scene,
    pub log: Vec<Message>,
    pub origin: Origin,
    replay: String,
    recorder: Arc<Mutex<Recorder>>,
    is_recording: bool,
}

impl Session {
    pub fn on_map(map: LoadedMap, cx: &Context) -> Self {
        let name = replay::fresh_name(GameKind::Map);
        Self::new(map.game.clone(), Origin::Map(Box::new(map)), Vec::new(), name, cx)
    }

    pub fn start_run(seed: u64, slot: Option<Arc<Slot>>, cx: &Context) -> Self {
        let name = replay::fresh_name(GameKind::Run);
        let session = Self::new(Game::start_run(seed), Origin::Run(slot), Vec::new(), name, cx);
        session.store(cx);
        session
    }

    pub fn resume_run(saved: Saved, slot: Arc<Slot>, cx: &Context) -> Self {
        Self::new(Game::new(saved.world), Origin::Run(Some(slot)), saved.log, saved.replay, cx)
    }

    fn new(
        mut game: Game,
        origin: Origin,
        log: Vec<Message>,
        replay: String,
        cx: &Context,
    ) -> Self {
        let scene = game.scene();
        let run = game.world().run();
        let (title, seed) =
            run.map_or((scene.title.as_str(), cx.options.seed), |run| ("Run", run.seed));
        let recorder = Arc::new(Mutex::new(Recorder::new(&cx.home, &replay, title, seed)));
        let session = Self { game, scene, log, origin, replay, recorder, is_recording: false };
        session.order_tables(cx);
        session
    }

    pub fn order_tables(&self, cx: &Context) {
        cx.solver.order(&self.game.world().tables, &self.game.world().tables_wanted());
    }

    pub fn play(&mut self, command: Command, cx: &mut Context) -> Result<Vec<Event>, Refusal> {
        let events = self.game.play(command)?;
        // A game in which nothing was done leaves no recording.
        if !std::mem::replace(&mut self.is_recording, true) {
            self.record(None, Vec::new(), cx);
        }
        self.scene = self.game.scene();
        let said = narrate(self.scene.turn, &events);
        if self.log.len() >= LONGEST_LOG {
            self.log.drain(..LONGEST_LOG / 2);
        }
        self.log.extend(said.iter().cloned());
        self.store(cx);
        self.record(Some(command), said, cx);
        self.note_win(cx);
        if matches!(command, Command::Choose(_)) || !self.game.world().is_ready() {
            self.order_tables(cx);
        }
        Ok(events)
    }

    fn record(&self, command: Option<Command>, said: Vec<Message>, cx: &Context) {
        let (recorder, scene) = (self.recorder.clone(), self.scene.clone());
        cx.writer.write("the replay", move || {
            recorder.lock().expect("only the writer locks it").record(command, scene, &said)
        });
    }

    /// Saves a run, or if it is over, scores it.
    fn store(&self, cx: &Context) {
        match &self.origin {
            Origin::Run(_) if self.scene.status != Status::Playing => self.close_run(cx),
            Origin::Run(Some(slot)) => {
                let (world, log, replay) =
                    (self.game.world().clone(), self.log.clone(), self.replay.clone());
                let slot = slot.clone();
                cx.writer.snapshot(SAVE, move || slot.store(&Saved { world, log, replay }));
            }
            _ => {}
        }
    }

    /// Gives up a run, and keeps its score.
    pub fn abandon(mut self, cx: &Context) {
        self.scene.goal = "Abandoned".into();
        self.close_run(cx);
    }

    fn close_run(&self, cx: &Context) {
        let (Some(run), Origin::Run(slot)) = (self.game.world().run(), &self.origin) else {
            return;
        };
        let (score, home) = (Score::of(run, &self.scene, &self.replay), cx.home.clone());
        let summary = score.summary(run, &self.scene, &self.log);
        cx.writer.write("the score", move || score.store(&home, &summary));
        if let Some(slot) = slot.clone() {
            cx.writer.write("the end of the save", move || slot.clear());
        }
    }

    fn note_win(&self, cx: &mut Context) {
        let Origin::Map(map) = &self.origin else { return };
        if let (Some(MapSource::Bundled(bundled)), Status::Won) = (map.source(), self.scene.status)
        {
            let (name, turns, home) = (bundled.name, self.scene.turn, cx.home.clone());
            cx.progress.note(name, turns);
            cx.writer.write("your best results", move || Progress::store_win(&home, name, turns));
        }
    }
}
