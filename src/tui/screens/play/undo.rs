//! Undo and redo.

use super::clues::Clues;
use super::{Mode, Play};
use crate::game::Refusal;
use crate::tui::context::Context;

impl Play {
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let undone = self.session.undo(cx.services());
        self.note_rewind(undone, cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        let redone = self.session.redo(cx.services());
        self.note_rewind(redone.map(drop), cx);
    }

    fn note_rewind(&mut self, outcome: Result<(), Refusal>, cx: &mut Context) {
        if let Err(refusal) = outcome {
            return self.remark(refusal);
        }
        (self.mode, self.clues) = (Mode::Walk, Clues::default());
        self.study.forget();
        self.note_progress(cx);
    }
}
