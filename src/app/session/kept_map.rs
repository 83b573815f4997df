//! What is kept of a game on a map: its moves until it is won, the win, and a pack's place.

use std::rc::Rc;

use super::{Help, LoadedMap, Records};
use crate::app::store::halfway::{Attempt, Halfway, HalfwayFile};
use crate::app::store::results::{Ending, Entry, EntryId, Fact, MapId, MapWin};
use crate::game::Game;

pub(crate) struct KeptMap {
    pub map: LoadedMap,
    pub(super) help: Help,
    id: EntryId,
    /// The latest result, so that a win which is undone and made again is not logged again.
    latest: Option<MapWin>,
    /// `None` if the moves are not kept.
    file: Option<HalfwayFile>,
    pub(super) records: Rc<Records>,
}

/// The game that was left on a map.
#[derive(Default)]
pub(super) struct Left {
    /// The latest last.
    pub attempts: Vec<Attempt>,
    has_clues: bool,
    /// Why there is none.
    pub fault: Option<String>,
}

impl KeptMap {
    pub(super) fn open(map: LoadedMap, records: Rc<Records>) -> (Self, Left) {
        if map.content().is_some() {
            records.refresh();
        }
        let map = map.at_its_place(&records.results());
        let file = map.content().map(|it| HalfwayFile::of(&records.home, it, map.options));
        let help = Help::new(false, None, records.writer.clone());
        let mut kept = Self { map, help, id: EntryId::fresh(), latest: None, file, records };
        kept.note_place();
        let left = kept.take_up();
        kept.help = Help::new(left.has_clues, kept.file.clone(), kept.records.writer.clone());
        (kept, left)
    }

    fn take_up(&mut self) -> Left {
        match self.file.as_ref().map_or(Ok(None), HalfwayFile::load) {
            Ok(Some(Halfway { id, has_clues, before, attempt }))
                if !self.records.results().has(&id) =>
            {
                self.id = id;
                Left {
                    attempts: before.into_iter().chain([attempt]).collect(),
                    has_clues,
                    fault: None,
                }
            }
            // It is of a game that has been won, whose clues count no more.
            Ok(Some(_)) => {
                _ = self.file.as_ref().map(HalfwayFile::clear);
                Left::default()
            }
            Ok(None) => Left::default(),
            Err(error) => {
                // What could be neither read nor set aside is not written over.
                self.file.take_if(|file| file.exists());
                let fault = format!("Your earlier moves here cannot be read: {error}.");
                Left { fault: Some(fault), ..Left::default() }
            }
        }
    }

    fn note_place(&self) {
        let Some(place) = self.map.place() else { return };
        if self.records.results().places().first() != Some(&&place) {
            self.records.note(Fact::Place(place));
        }
    }

    pub(super) fn save(&self, before: Option<Attempt>, attempt: Attempt) {
        let Some(file) = self.file.clone() else { return };
        let halfway =
            Halfway { id: self.id.clone(), has_clues: self.help.is_given(), before, attempt };
        self.records.writer.snapshot(file.subject(), move || file.store(&halfway));
    }

    pub(super) fn forget_moves(&self) {
        let Some(file) = self.file.clone() else { return };
        self.records.writer.snapshot(file.subject(), move || file.clear());
    }

    /// What the result of `game` belongs to. One that has been altered has none.
    fn result_id(&self, game: &Game) -> Option<MapId> {
        self.map.id().filter(|_| !game.is_altered())
    }

    /// Keeps the result, and moves a pack's place on. Whatever is played next is another game.
    pub(super) fn win(&mut self, game: &Game, turns: u32) {
        let id = std::mem::replace(&mut self.id, EntryId::fresh());
        self.help.refresh();
        let mut entries = Vec::new();
        if let Some(map) = self.result_id(game) {
            let (name, content) = match map {
                MapId::Named(name) => (name, None),
                MapId::Content(content) => (self.map.label(), Some(content)),
            };
            let win = MapWin { name, content, turns: (!self.help.is_given()).then_some(turns) };
            if self.latest.replace(win.clone()).as_ref() == Some(&win) {
                return self.forget_moves();
            }
            entries.push(Entry::new(id, Fact::Map(win)));
        }
        if let Some(place) = self.map.place_once_won(&self.records.results()) {
            entries.push(Entry::new(EntryId::fresh(), Fact::Place(place)));
        }
        if entries.is_empty() {
            return self.forget_moves();
        }
        let ending = self.records.end(Ending::new(&self.records.home, entries, None));
        if let Some(file) = self.file.clone() {
            let subject = file.subject();
            self.records
                .writer
                .snapshot(subject, move || ending.secure().and_then(|()| file.clear()));
        }
    }
}
