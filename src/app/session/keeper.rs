//! The writer thread's side of a session: the recording, and the log that goes into the save.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::app::store::replay::Recorder;
use crate::app::store::save::LOG_LENGTH;
use crate::app::store::{BackgroundWriter, Subject};
use crate::game::{Deed, Message, Scene};

/// It has a log of its own, so that a move hands over only its new messages.
pub(super) struct Keeper {
    kept: Arc<Mutex<Kept>>,
    recording: Subject,
    writer: Rc<BackgroundWriter>,
    has_first_frame: bool,
    /// A game in which nothing new is done leaves no recording.
    has_file: bool,
}

struct Kept {
    recorder: Recorder,
    log: VecDeque<Message>,
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().expect("only the writer locks it")
}

impl Keeper {
    pub fn new(recorder: Recorder, log: &[Message], writer: Rc<BackgroundWriter>) -> Self {
        let recording = Subject::of_file("the replay", recorder.path());
        let kept = Arc::new(Mutex::new(Kept { recorder, log: log.iter().cloned().collect() }));
        Self { kept, recording, writer, has_first_frame: false, has_file: false }
    }

    /// Records the scene that the game begins with, unless that has been done.
    pub fn begin(&mut self, scene: &Scene) {
        if !std::mem::replace(&mut self.has_first_frame, true) {
            self.record(None, scene.clone(), Vec::new());
        }
    }

    pub fn record(&self, deed: Option<Deed>, scene: Scene, said: Vec<Message>) {
        let kept = self.kept.clone();
        self.writer.prepare(move || {
            let Kept { recorder, log } = &mut *lock(&kept);
            log.extend(said.iter().cloned());
            log.drain(..log.len().saturating_sub(LOG_LENGTH));
            recorder.add(deed, scene, &said);
        });
    }

    /// `scene` is the one before those frames.
    pub fn take_back(&mut self, frames: usize, scene: Scene) {
        let kept = self.kept.clone();
        self.writer.prepare(move || lock(&kept).recorder.take_back(frames, scene));
        if self.has_file {
            self.write_out();
        }
    }

    /// Never skipped or put off, so that a crash cannot leave the recording behind the save.
    pub fn write_out(&mut self) {
        self.has_file = true;
        let kept = self.kept.clone();
        self.writer.write(self.recording.clone(), move || lock(&kept).recorder.write_out());
    }

    /// Gives the latest messages, when it is called on the writer's thread.
    pub fn log(&self) -> impl Fn() -> Vec<Message> + Send + use<> {
        let kept = self.kept.clone();
        move || lock(&kept).log.iter().cloned().collect()
    }
}
