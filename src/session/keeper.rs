//! The writer thread's side of a session: the recording, and the log that goes into the save.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::game::{Deed, Message, Scene, State};
use crate::store::replay::Recorder;
use crate::store::save::{LOG_LENGTH, Saved, Slot};
use crate::store::{BackgroundWriter, Subject};

const SAVE: &str = "the save";

/// It has a log of its own, so that a move hands over only its new messages.
pub(super) struct Keeper {
    kept: Arc<Mutex<Kept>>,
    recording: Subject,
}

struct Kept {
    recorder: Recorder,
    log: VecDeque<Message>,
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().expect("only the writer locks it")
}

impl Keeper {
    pub fn new(recorder: Recorder, log: &[Message]) -> Self {
        let recording = Subject::of_file("the replay", recorder.path());
        let kept = Kept { recorder, log: log.iter().cloned().collect() };
        Self { kept: Arc::new(Mutex::new(kept)), recording }
    }

    pub fn record(
        &self,
        deed: Option<Deed>,
        scene: Scene,
        said: Vec<Message>,
        writer: &BackgroundWriter,
    ) {
        let kept = self.kept.clone();
        writer.prepare(move || {
            let Kept { recorder, log } = &mut *lock(&kept);
            log.extend(said.iter().cloned());
            log.drain(..log.len().saturating_sub(LOG_LENGTH));
            recorder.add(deed, scene, &said);
        });
        self.write_replay(writer);
    }

    pub fn take_back(&self, writer: &BackgroundWriter) {
        let kept = self.kept.clone();
        writer.prepare(move || lock(&kept).recorder.take_back());
        self.write_replay(writer);
    }

    /// Never skipped or put off, so that a crash cannot leave the recording behind the save.
    fn write_replay(&self, writer: &BackgroundWriter) {
        let kept = self.kept.clone();
        writer.write(self.recording.clone(), move || lock(&kept).recorder.write_out());
    }

    pub fn save(&self, state: State, replay: String, slot: Arc<Slot>, writer: &BackgroundWriter) {
        let (kept, mut saved) = (self.kept.clone(), Saved { state, log: Vec::new(), replay });
        writer.snapshot(SAVE, move || {
            saved.log = lock(&kept).log.iter().cloned().collect();
            slot.store(&saved)
        });
    }

    /// This takes the place of any save that is still to be written, which would bring the run back.
    pub fn end_save(slot: Arc<Slot>, writer: &BackgroundWriter) {
        writer.snapshot(SAVE, move || slot.clear());
    }
}
