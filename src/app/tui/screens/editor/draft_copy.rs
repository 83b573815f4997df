//! A copy of the editor's draft for other threads to read.
//!
//! It is kept up by edits, so that a key press neither copies the map nor waits for a reader.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use crate::map::{Draft, Edit};

#[derive(Clone)]
pub(crate) struct DraftCopy {
    edits: Sender<Edit>,
    copy: Arc<Mutex<(Draft, Receiver<Edit>)>>,
}

impl DraftCopy {
    pub(super) fn of(draft: Draft) -> Self {
        let (edits, inbox) = mpsc::channel();
        Self { edits, copy: Arc::new(Mutex::new((draft, inbox))) }
    }

    pub(super) fn follow(&self, edit: Edit) {
        _ = self.edits.send(edit);
    }

    /// Reads the draft as it is after every edit so far.
    pub fn read<T>(&self, read: impl FnOnce(&Draft) -> T) -> T {
        let (draft, inbox) = &mut *self.copy.lock().unwrap_or_else(PoisonError::into_inner);
        for edit in inbox.try_iter() {
            edit.apply(draft, |_, _, _| ());
        }
        read(draft)
    }
}
