//! Undo and redo, as the edits that lead back and forth.

use std::collections::VecDeque;

use crate::map::Edit;

/// The oldest steps are forgotten past this, which is some 500,000 single tiles on a map of any size.
const MOST_BYTES: usize = 32 << 20;

/// The edits that undo one deed, to be applied from the last to the first.
type Step = Vec<Edit>;

#[derive(Default)]
pub(super) struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
    /// Of the past.
    bytes: usize,
}

impl History {
    /// Notes how to undo an edit, as a step of its own unless it `continues` the last.
    pub fn note(&mut self, undo: Edit, continues: bool) {
        self.future.clear();
        self.bytes += undo.bytes();
        match self.past.back_mut().filter(|_| continues) {
            Some(step) => step.push(undo),
            None => self.past.push_back(vec![undo]),
        }
        while self.bytes > MOST_BYTES && self.past.len() > 1 {
            self.bytes -= self.past.pop_front().as_ref().map_or(0, bytes);
        }
    }

    /// `apply` makes an edit and gives its opposite. Returns whether there was a step to undo.
    pub fn undo(&mut self, apply: &mut dyn FnMut(Edit) -> Option<Edit>) -> bool {
        let Some(step) = self.past.pop_back() else { return false };
        self.bytes -= bytes(&step);
        self.future.push(step.into_iter().rev().filter_map(apply).collect());
        true
    }

    /// Undoes the last step, and forgets that it was ever made.
    pub fn retract(&mut self, apply: &mut dyn FnMut(Edit) -> Option<Edit>) {
        self.undo(apply);
        self.future.clear();
    }

    pub fn forget_future(&mut self) {
        self.future.clear();
    }

    pub fn redo(&mut self, apply: &mut dyn FnMut(Edit) -> Option<Edit>) -> bool {
        let Some(step) = self.future.pop() else { return false };
        let step = step.into_iter().rev().filter_map(apply).collect();
        self.bytes += bytes(&step);
        self.past.push_back(step);
        true
    }
}

fn bytes(step: &Step) -> usize {
    step.iter().map(Edit::bytes).sum()
}
