//! The player's results and saved hunts, as this copy of the game knows them.

use std::cell::{Cell, Ref, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use crate::app::store::files::Stamp;
use crate::app::store::results::{self, Ending, Entry, EntryId, Fact, Log, Results};
use crate::app::store::save::{Opened, Slot, SlotKind, Unavailable};
use crate::app::store::{BackgroundWriter, Home};
use crate::content::Place;

/// The offer of the lessons is kept as a tip is.
const LESSONS_OFFER: &str = "lessons";

/// Whatever is noted counts at once, and reaches the log when the disk allows.
pub(crate) struct Records {
    pub(super) home: Home,
    pub(super) writer: Rc<BackgroundWriter>,
    log: Log,
    results: RefCell<Results>,
    /// Of the log, when it was last read.
    stamp: Cell<Option<Stamp>>,
    /// Why some of the log was passed over.
    warning: RefCell<Option<String>>,
    /// Each lives while a game or an unfinished write has it.
    slots: RefCell<BTreeMap<SlotKind, Weak<Slot>>>,
}

impl Records {
    /// Reads the log, and adds what older releases and interrupted endings have left out of it.
    pub fn open(home: Home, writer: Rc<BackgroundWriter>, notices: &mut Vec<String>) -> Self {
        let records = Self {
            log: Log::of(&home),
            home,
            writer,
            results: RefCell::default(),
            stamp: Cell::default(),
            warning: RefCell::default(),
            slots: RefCell::default(),
        };
        // An ending that another copy settles meanwhile is then found in one place or the other.
        let endings = Ending::left_in(&records.home, notices);
        if let Err(error) = records.read_log() {
            notices.push(format!("Cannot read your results: {error}."));
        }
        let older = results::import(&records.home, &records.results(), notices);
        if !older.is_empty() {
            records.add(older);
        }
        records.take_over(endings);
        records
    }

    fn read_log(&self) -> io::Result<()> {
        self.stamp.set(self.log.stamp());
        let mut results = self.results.borrow_mut();
        self.warning.replace(self.log.read(|entry| results.add(entry))?);
        Ok(())
    }

    fn take_over(&self, endings: Vec<Ending>) {
        for ending in endings {
            ending.compare_with(&self.results());
            self.end(ending);
        }
    }

    /// Takes in what other copies of the game have done since. A fault was reported at the start.
    pub fn refresh(&self) {
        self.writer.flush();
        let mut endings = Ending::left_in(&self.home, &mut Vec::new());
        if self.log.stamp() != self.stamp.get() {
            _ = self.read_log();
        }
        endings.retain(|ending| !self.results().has_all(ending.entries()));
        self.take_over(endings);
    }

    pub fn results(&self) -> Ref<'_, Results> {
        self.results.borrow()
    }

    pub fn warning(&self) -> Option<String> {
        self.warning.borrow().clone()
    }

    /// Whether the player has done nothing that is kept, and has not skipped the lessons.
    pub fn is_newcomer(&self) -> bool {
        self.results().is_empty()
            && !self.has_saved_hunt(SlotKind::Main)
            && !self.has_saved_hunt(SlotKind::Daily)
    }

    /// They stay under Learn, but the first Enter leads to them no more.
    pub fn skip_lessons(&self) {
        if !self.results().has_shown(LESSONS_OFFER) {
            self.note_tip(LESSONS_OFFER);
        }
    }

    /// Those that a hunt has come to. Practice adds none.
    pub fn places_seen(&self) -> BTreeSet<Place> {
        self.results().places_seen().clone()
    }

    pub(super) fn note_place(&self, place: Place) {
        if !self.results().places_seen().contains(&place) {
            self.note(Fact::Seen(place.to_string()));
        }
    }

    pub fn note_tip(&self, name: &str) {
        self.note(Fact::Tip(name.into()));
    }

    pub(super) fn note(&self, fact: Fact) {
        self.add(vec![Entry::new(EntryId::fresh(), fact)]);
    }

    fn add(&self, entries: Vec<Entry>) {
        self.count(&entries);
        let log = self.log.clone();
        self.writer.write("your results", move || log.append(&entries));
    }

    pub(super) fn end(&self, ending: Ending) -> Arc<Ending> {
        self.count(ending.entries());
        let ending = Arc::new(ending);
        let shared = ending.clone();
        self.writer.write(ending.subject(), move || shared.settle());
        ending
    }

    fn count(&self, entries: &[Entry]) {
        let mut results = self.results.borrow_mut();
        for entry in entries {
            results.add(entry.clone());
        }
    }

    fn held_slot(&self, kind: SlotKind) -> Option<Arc<Slot>> {
        self.slots.borrow().get(&kind)?.upgrade()
    }

    pub fn has_saved_hunt(&self, kind: SlotKind) -> bool {
        self.held_slot(kind).is_some_and(|slot| slot.has_unwritten_hunt())
            || kind.is_filled(&self.home, |id| self.results().has(id))
    }

    /// Takes the right to a save. One whose hunt has a result is finished, and is not given.
    pub fn open_slot(&self, kind: SlotKind) -> Result<(Arc<Slot>, Opened), Unavailable> {
        self.writer.flush();
        // A write that has failed holds on to the slot, and then that has the latest of the hunt.
        let (slot, mut opened) = match self.held_slot(kind) {
            Some(slot) => (slot.clone(), slot.contents()?),
            None => Slot::open(&self.home, kind).map(|(slot, opened)| (Arc::new(slot), opened))?,
        };
        self.slots.borrow_mut().insert(kind, Arc::downgrade(&slot));
        self.refresh();
        if opened.saved.take_if(|saved| self.results().has(&saved.id())).is_some() {
            opened.notices.push("The saved hunt has ended, and is in your scores.".into());
        } else if opened.saved.is_none() && !opened.notices.is_empty() {
            opened.notices.push("No good copy of the save is left, so this is a new hunt.".into());
        }
        Ok((slot, opened))
    }
}
