//! What undo and redo need to know beside the history of positions.

use std::collections::VecDeque;

use crate::app::store::halfway::Attempt;
use crate::game::Deed;

#[derive(Default)]
pub(super) struct Rewind {
    /// Of this attempt. An undo takes back one.
    pub strides: Vec<Stride>,
    /// What each restart gave up, the latest last.
    pub earlier: Vec<Attempt>,
    /// What a redo does again, the next last.
    pub undone: Vec<Undone>,
    /// The rest of an attempt that is being played again.
    pub to_retrace: VecDeque<Deed>,
}

/// One deed, or all the steps of a bot's journey.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub deeds: usize,
    /// How many it added to the log.
    pub messages: usize,
}

pub(super) enum Undone {
    Deeds(Vec<Deed>),
    Restart,
}

impl Rewind {
    /// Adds a deed to the stride at that index, or else to a new one.
    pub fn count(&mut self, stride: Option<usize>, messages: usize) {
        match stride.and_then(|index| self.strides.get_mut(index)) {
            Some(stride) => {
                stride.deeds += 1;
                stride.messages += messages;
            }
            None => self.strides.push(Stride { deeds: 1, messages }),
        }
    }
}
