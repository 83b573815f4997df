//! What is kept of a hunt: a save after every move, and one result at its end.

use std::io;
use std::rc::Rc;
use std::sync::Arc;

use super::Records;
use super::keeper::Keeper;
use crate::app::store::Subject;
use crate::app::store::results::{Ending, Entry};
use crate::app::store::save::{Saved, Slot, SlotKind};
use crate::app::store::scores::Score;
use crate::game::{Message, Scene, State};

pub(crate) struct KeptHunt {
    /// Without one, the hunt is not saved.
    pub slot: Option<Arc<Slot>>,
    /// The name of its recording.
    pub(super) replay: String,
    pub(super) records: Rc<Records>,
}

impl KeptHunt {
    pub(super) fn score(&self, scene: &Scene) -> Score {
        Score::of(scene.hunt.as_ref().expect("a hunt's scene has a hunt"), scene, &self.replay)
    }

    pub(super) fn save(&self, state: &State, keeper: &Keeper) {
        let Some(slot) = self.slot.clone() else { return };
        let log = keeper.log();
        let mut saved =
            Saved { state: state.clone(), log: Vec::new(), replay: self.replay.clone() };
        self.records.writer.snapshot(subject(&slot), move || {
            saved.log = log();
            slot.store(&saved)
        });
    }

    pub(super) fn end(&self, scene: &Scene, log: &[Message]) {
        self.close(self.ending(scene, log));
    }

    /// As [`end`](Self::end), but only if the result can be put on the disk now.
    pub(super) fn abandon(&self, scene: &Scene, log: &[Message]) -> io::Result<()> {
        let ending = self.ending(scene, log);
        ending.secure()?;
        self.close(ending);
        Ok(())
    }

    fn ending(&self, scene: &Scene, log: &[Message]) -> Ending {
        let score = self.score(scene);
        let summary = scene.hunt.as_ref().map(|hunt| score.summary(hunt, scene, log));
        Ending::new(&self.records.home, vec![Entry::of_hunt(score)], summary)
    }

    fn close(&self, ending: Ending) {
        let ending = self.records.end(ending);
        let Some(slot) = self.slot.clone() else { return };
        let writer = &self.records.writer;
        let ended = slot.clone();
        writer.prepare(move || ended.end(ending));
        // This takes the place of any save that is still to be written.
        writer.snapshot(subject(&slot), move || slot.clear());
    }
}

fn subject(slot: &Slot) -> Subject {
    match slot.kind {
        SlotKind::Main => "the save".into(),
        SlotKind::Daily => "the save of the daily hunt".into(),
    }
}
