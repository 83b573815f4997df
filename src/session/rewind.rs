//! Undo and redo, which keep the log and the recording to the line that stands.

use super::{Origin, Services, Session};
use crate::game::{Event, Refusal};

impl Session {
    pub fn can_undo(&self) -> bool {
        !matches!(self.origin, Origin::Run(_))
    }

    pub fn undo(&mut self, services: Services) -> Result<(), Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NoUndo);
        } else if !self.history.undo(&mut self.game) {
            return Err(Refusal::AtTheStart);
        }
        let messages = self.message_counts.pop().unwrap_or(0);
        self.log.truncate(self.log.len().saturating_sub(messages));
        self.keeper.take_back(services.writer);
        self.scene = self.game.scene();
        self.work_ahead(services);
        Ok(())
    }

    pub fn redo(&mut self, services: Services) -> Result<Vec<Event>, Refusal> {
        if !self.can_undo() {
            return Err(Refusal::NoUndo);
        }
        let events = self.history.redo(&mut self.game).ok_or(Refusal::NothingUndone)?;
        if let Some(deed) = self.history.deed_to(self.history.now()) {
            self.follow(deed, &events, services);
        }
        Ok(events)
    }
}
