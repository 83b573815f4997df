//! `quarry bot --record`: a replay of the line that stands, written as it is played.

use std::path::{Path, PathBuf};

use crate::cli::{Failure, Outcome, overwrite};
use crate::game::{Deed, Event, Game, narrate};
use crate::store::files;
use crate::store::replay::{self, Recorder};

pub(super) struct Tape {
    path: PathBuf,
    recorder: Recorder,
    /// By request, since a journey is many deeds and is undone whole.
    done: Vec<Vec<Deed>>,
    undone: Vec<Vec<Deed>>,
    /// Of the request in hand.
    deeds: Vec<Deed>,
}

impl Tape {
    pub fn start(path: &Path, game: &mut Game, seed: u64) -> Outcome<Self> {
        if path == Path::new("-") {
            return Err(Failure::usage(
                "--record needs a file, since the replies go to standard output",
            ));
        }
        overwrite::write(path, b"", "a replay", |_| replay::title(path).is_some())?;
        let scene = game.scene();
        let title = if scene.run.is_some() { "Run" } else { &scene.title };
        let mut recorder = Recorder::at(path.into(), title, seed).starting_from(game.outset());
        recorder.add(None, scene, &[]);
        let (done, undone, deeds) = Default::default();
        Ok(Self { path: path.into(), recorder, done, undone, deeds })
    }

    /// `game` has just had the deed done to it.
    pub fn record(&mut self, deed: Deed, game: &mut Game, events: &[Event]) {
        let scene = game.scene();
        let said = narrate(scene.turn, events);
        self.recorder.add(Some(deed), scene, &said);
        self.deeds.push(deed);
    }

    pub fn undo(&mut self) {
        let deeds = self.done.pop().unwrap_or_default();
        deeds.iter().for_each(|_| self.recorder.take_back());
        self.undone.push(deeds);
    }

    /// `game` is as it was before the redo.
    pub fn redo(&mut self, mut game: Game) {
        for deed in self.undone.pop().unwrap_or_default() {
            let events = game.perform(deed).unwrap_or_default();
            self.record(deed, &mut game, &events);
        }
        self.done.push(std::mem::take(&mut self.deeds));
    }

    /// Ends a request, and writes it.
    pub fn settle(&mut self) -> Outcome {
        if !self.deeds.is_empty() {
            self.done.push(std::mem::take(&mut self.deeds));
            self.undone.clear();
        }
        let failure =
            |fault| Failure::data(format!("cannot write {}: {fault}", files::shown(&self.path)));
        self.recorder.write_out().map_err(failure)
    }
}
