//! A saved hunt.

mod checks;
mod older;
mod restore;
mod schema;
mod slot;
mod terms;
#[cfg(test)]
mod tests;

pub(crate) use schema::LOG_LENGTH;
pub(crate) use slot::{Opened, Slot, SlotKind, Unavailable};

use super::results::EntryId;
use super::{Checked, format_of, json_line, parse, text_of};
use crate::game::{Message, State};

/// A hunt in progress.
#[derive(Clone)]
pub(crate) struct Saved {
    pub state: State,
    pub log: Vec<Message>,
    /// The name of its recording.
    pub replay: String,
}

impl Saved {
    pub fn id(&self) -> EntryId {
        EntryId::of_hunt(&self.replay, self.state.hunt().map_or(0, |hunt| hunt.seed))
    }

    pub fn encode(&self) -> Vec<u8> {
        json_line(&schema::Save::of(&self.state, &self.log, &self.replay))
    }

    pub fn decode(bytes: &[u8]) -> Checked<Self> {
        let json = text_of(bytes);
        let stored: schema::Save = match format_of(&json, schema::FORMAT)? {
            schema::FORMAT => parse(&json)?,
            _ => older::migrate(&json)?,
        };
        let replay = stored.replay.clone();
        let (state, log) = restore::restore(stored)?;
        Ok(Self { state, log, replay })
    }
}
