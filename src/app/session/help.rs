//! Whether the player has been helped on a map. It outlasts a restart, a review and a second copy of
//! the game, and ends with a win.

use std::cell::Cell;
use std::rc::Rc;

use crate::app::store::BackgroundWriter;
use crate::app::store::halfway::HalfwayFile;

/// A clone is the same fact.
#[derive(Clone)]
pub(crate) struct Help {
    is_given: Rc<Cell<bool>>,
    /// `None` if the moves are not kept.
    file: Option<HalfwayFile>,
    writer: Rc<BackgroundWriter>,
}

impl Help {
    pub(super) fn new(
        is_given: bool,
        file: Option<HalfwayFile>,
        writer: Rc<BackgroundWriter>,
    ) -> Self {
        Self { is_given: Rc::new(Cell::new(is_given)), file, writer }
    }

    pub(super) fn is_given(&self) -> bool {
        self.is_given.get()
    }

    pub(super) fn give(&self) {
        if !self.is_given.replace(true)
            && let Some(file) = self.file.clone()
        {
            self.writer.write(file.subject(), move || file.note_clues());
        }
    }

    /// Takes in any help that another copy has given.
    pub(super) fn refresh(&self) {
        if self.file.as_ref().is_some_and(HalfwayFile::has_clues) {
            self.is_given.set(true);
        }
    }
}
