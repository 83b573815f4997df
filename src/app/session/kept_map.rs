//! What is kept of a game on a map: its moves until it is won, the win, and a pack's place.

use std::rc::Rc;

use super::rewind::{Rewind, fresh_attempt};
use super::{Help, LoadedMap, Records};
use crate::app::store::halfway::{Attempt, Halfway, HalfwayFile};
use crate::app::store::results::{Ending, Entry, EntryId, Fact, MapId, MapWin, Results};
use crate::game::{Game, History, Status};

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
pub(super) struct Unfinished {
    /// The latest last.
    pub attempts: Vec<Attempt>,
    id: Option<EntryId>,
    has_clues: bool,
    /// Why there is none.
    pub fault: Option<String>,
}

impl Unfinished {
    fn read(file: &HalfwayFile, results: &Results) -> Self {
        match file.load() {
            Ok(None) => Self::default(),
            // It is of a game that has been won, whose clues count no more.
            Ok(Some(halfway)) if results.has(&halfway.id) => {
                _ = file.clear();
                Self::default()
            }
            Ok(Some(Halfway { id, has_clues, before, attempt })) => {
                let attempts = before.into_iter().chain([attempt]).collect();
                Self { attempts, id: Some(id), has_clues, fault: None }
            }
            Err(error) => {
                let fault = format!("Your earlier moves here cannot be read: {error}.");
                Self { fault: Some(fault), ..Self::default() }
            }
        }
    }
}

impl KeptMap {
    pub(super) fn open(map: LoadedMap, records: Rc<Records>) -> (Self, Unfinished) {
        if map.content().is_some() {
            records.refresh();
        }
        let map = map.at_its_place(&records.results());
        let mut file = map.content().map(|it| HalfwayFile::of(&records.home, it, map.options));
        let mut left = match &file {
            Some(file) => Unfinished::read(file, &records.results()),
            None => Unfinished::default(),
        };
        // What could be neither read nor set aside is not written over.
        file.take_if(|file| left.fault.is_some() && file.exists());
        let help = Help::new(left.has_clues, file.clone(), records.writer.clone());
        let id = left.id.take().unwrap_or_else(EntryId::fresh);
        let kept = Self { map, help, id, latest: None, file, records };
        kept.note_place();
        (kept, left)
    }

    fn note_place(&self) {
        let Some(bookmark) = self.map.bookmark() else { return };
        if self.records.results().bookmarks().first() != Some(&&bookmark) {
            self.records.note(Fact::Bookmark(bookmark));
        }
    }

    pub(super) fn keep_position(
        &self,
        game: &Game,
        status: Status,
        history: &History,
        rewind: &Rewind,
    ) {
        match status {
            Status::Playing => self.save(rewind.earlier.last().cloned(), rewind.attempt(history)),
            Status::Won => self.forget_moves(),
            // It opens at its start, from where an undo leads back.
            Status::Lost(..) => self.save(Some(rewind.attempt(history)), fresh_attempt(game)),
        }
    }

    fn save(&self, before: Option<Attempt>, attempt: Attempt) {
        let Some(file) = self.file.clone() else { return };
        let halfway =
            Halfway { id: self.id.clone(), has_clues: self.help.is_given(), before, attempt };
        self.records.writer.snapshot(file.subject(), move || file.store(&halfway));
    }

    fn forget_moves(&self) {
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
        if let Some(bookmark) = self.map.bookmark_once_won(&self.records.results()) {
            entries.push(Entry::new(EntryId::fresh(), Fact::Bookmark(bookmark)));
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
