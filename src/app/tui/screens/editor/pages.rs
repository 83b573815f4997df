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
        Self { file: document.file.clone(), level: document.level, history: History::default() }
    }
}

/// The pages before and after the one in hand, the nearest last.
#[derive(Default)]
pub(super) struct Pages {
    earlier: Vec<Page>,
    later: Vec<Page>,
    /// Where the latest change was made, while other maps are only being looked at.
    home: Option<Page>,
}

impl Pages {
    /// The document has left `page`, whose painting `history` is, to look at another map. That is
    /// no step to undo, and loses nothing that could be redone.
    pub fn visit(&mut self, page: Page, history: History) {
        self.home.get_or_insert(Page { history, ..page });
    }

    /// Something new has been done, so nothing is left to redo.
    pub fn note_change(&mut self) {
        if let Some(mut home) = self.home.take() {
            home.history.forget_future();
            self.earlier.push(home);
        }
        self.later.clear();
    }

    /// Ends a visit. `None` if there is none.
    pub fn go_home(
        &mut self,
        document: &mut Document,
        history: &mut History,
    ) -> Option<Result<(), MapError>> {
        Some(exchange(self.home.take()?, document, history).map(drop))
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
