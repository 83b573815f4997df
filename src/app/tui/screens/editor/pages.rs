//! Undo and redo across the maps of a file: changes to their list, and going from one to another.

use super::document::Document;
use super::edited_file::EditedFile;
use super::history::History;
use crate::map::read::MapError;

/// The file and the map in hand at some time, and the painting that had led there.
pub(super) struct Page {
    file: EditedFile,
    level: usize,
    history: History,
}

impl Page {
    /// The document's changes are folded into its file.
    pub fn of(document: &mut Document) -> Self {
        document.fold();
        Self { file: document.file.clone(), level: document.level.0, history: History::default() }
    }
}

/// The pages before and after the one in hand, the nearest last.
#[derive(Default)]
pub(super) struct Pages {
    earlier: Vec<Page>,
    later: Vec<Page>,
}

impl Pages {
    /// The document has just left `page`, whose painting `history` is.
    pub fn turn(&mut self, page: Page, mut history: History) {
        history.forget_future();
        self.earlier.push(Page { history, ..page });
        self.later.clear();
    }

    pub fn forget_later(&mut self) {
        self.later.clear();
    }

    /// `None` if there is no such page.
    pub fn back(
        &mut self,
        document: &mut Document,
        history: &mut History,
    ) -> Option<Result<(), MapError>> {
        let page = self.earlier.pop()?;
        Some(exchange(page, document, history).map(|left| self.later.push(left)))
    }

    pub fn forward(
        &mut self,
        document: &mut Document,
        history: &mut History,
    ) -> Option<Result<(), MapError>> {
        let page = self.later.pop()?;
        Some(exchange(page, document, history).map(|left| self.earlier.push(left)))
    }
}

/// Goes to `page`, and returns the one that is left.
fn exchange(page: Page, document: &mut Document, history: &mut History) -> Result<Page, MapError> {
    let left = Page::of(document);
    let mut file = document.file.clone();
    file.go_back_to(&page.file);
    document.turn_to(file, page.level)?;
    Ok(Page { history: std::mem::replace(history, page.history), ..left })
}
