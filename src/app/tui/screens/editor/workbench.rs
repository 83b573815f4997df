//! The document, with the cursor, the undo and the findings that each change must keep in step.

use super::document::{Document, UnsavedWork};
use super::history::History;
use super::pages::{Page, Pages};
use super::problems::Problems;
use super::resize::Resize;
use super::solution::Solution;
use crate::app::store::files;
use crate::app::tui::context::Context;
use crate::app::tui::theme::Hue;
use crate::grid::{Dir, Grid, Pos};
use crate::map::read::MapError;
use crate::map::{Edit, Tile};

pub(super) struct Workbench {
    pub document: Document,
    pub cursor: Pos,
    pub problems: Problems,
    pub solution: Solution,
    /// An answer to the last key.
    pub remark: Option<(String, Hue)>,
    history: History,
    pages: Pages,
}

impl Workbench {
    pub fn new(document: Document) -> Self {
        let mut bench = Self {
            cursor: document.players().min_by_key(|at| (at.y, at.x)).unwrap_or_default(),
            problems: Problems::of(&document),
            solution: Solution::default(),
            remark: None,
            history: History::default(),
            pages: Pages::default(),
            document,
        };
        bench.solution.note_change(&bench.document);
        bench.tell_of_any_detour();
        bench
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.document.draft().tiles
    }

    pub fn say(&mut self, text: String, hue: Hue) {
        self.remark = Some((text, hue));
    }

    /// Says once where the work will be saved, if that is no longer the file that was opened.
    pub fn tell_of_any_detour(&mut self) {
        self.remark = self.document.file.detour.take().map(|detour| (detour, Hue::Warning));
    }

    /// The remark, and what is known of the map.
    pub fn notes(&self) -> Vec<(String, Hue)> {
        let finding = self.solution.finding.as_ref();
        let problems = self.problems.beside(finding.and_then(|it| it.obstacle.as_deref()));
        let notes = [self.remark.clone(), finding.map(|it| it.words.clone()), Some(problems)];
        notes.into_iter().flatten().collect()
    }

    /// It is a step to undo, unless it `continues` the last. Returns whether anything changed.
    pub fn change(&mut self, edit: Edit, continues: bool, cx: &Context) -> bool {
        let Some(undo) = self.document.apply(edit) else { return false };
        self.pages.note_change();
        self.history.note(undo, continues);
        self.note_change(cx);
        true
    }

    pub fn resize(&mut self, resize: &mut Resize, dir: Dir, cx: &Context) {
        let Some(edit) = resize.push(dir) else { return };
        self.pages.note_change();
        if resize.is_noted {
            self.history.retract(&mut |edit| self.document.apply(edit));
        }
        let undo = self.document.apply(edit);
        resize.is_noted = undo.is_some();
        if let Some(undo) = undo {
            self.history.note(undo, false);
        }
        if resize.moves_north_west {
            self.cursor = self.cursor.ahead(dir, -1);
        }
        self.note_change(cx);
    }

    fn note_change(&mut self, cx: &Context) {
        self.cursor = self.tiles().clamp(self.cursor);
        self.problems.note_change(&self.document);
        self.solution.note_change(&self.document);
        self.document.keep_safe(&cx.writer);
    }

    /// Undoes the painting of this map, and beyond that whatever led to it.
    pub fn undo(&mut self, cx: &Context) {
        self.end_visit(cx);
        if self.history.undo(&mut |edit| self.document.apply(edit)) {
            return self.note_change(cx);
        }
        let turn = self.pages.back(&mut self.document, &mut self.history);
        self.follow_history(turn, cx);
    }

    pub fn redo(&mut self, cx: &Context) {
        self.end_visit(cx);
        if self.history.redo(&mut |edit| self.document.apply(edit)) {
            return self.note_change(cx);
        }
        let turn = self.pages.forward(&mut self.document, &mut self.history);
        self.follow_history(turn, cx);
    }

    fn end_visit(&mut self, cx: &Context) {
        if let Some(turn) = self.pages.go_home(&mut self.document, &mut self.history) {
            self.follow_turn(turn, cx);
        }
    }

    fn follow_history(&mut self, turn: Option<Result<(), MapError>>, cx: &Context) {
        match turn {
            Some(turn) => self.follow_turn(turn, cx),
            None => self.say("There is no further to go.".into(), Hue::Dim),
        }
    }

    /// Follows the document to another map of its file, or says why it could not go there.
    pub fn follow_turn(&mut self, turn: Result<(), MapError>, cx: &Context) {
        if let Err(error) = turn {
            return self
                .say(format!("That map cannot be edited: {}.", error.summary()), Hue::Chase);
        }
        self.cursor = self.document.players().next().unwrap_or_default();
        self.tell_of_any_detour();
        self.note_change(cx);
    }

    /// Goes from `page`, which is in hand, to another map of the file. That is no step to undo.
    pub fn visit(&mut self, page: Page, level: usize, cx: &Context) {
        if level == self.document.level {
            return;
        }
        let turn = self.document.turn_to(self.document.file.clone(), level);
        if turn.is_ok() {
            self.pages.visit(page, std::mem::take(&mut self.history));
        }
        self.follow_turn(turn, cx);
    }

    /// The list of maps has changed the file, which was at `page` before.
    pub fn follow_list(&mut self, page: Page, cx: &Context) {
        self.pages.visit(page, std::mem::take(&mut self.history));
        self.pages.note_change();
        self.follow_turn(Ok(()), cx);
    }

    pub fn save(&mut self, cx: &Context) {
        let outcome = self.document.save(&cx.writer);
        let path = files::shown(&self.document.file.path);
        match (outcome, self.document.file.detour.take()) {
            (Ok(()), Some(detour)) => self.say(format!("Saved. {detour}"), Hue::Warning),
            (Ok(()), None) => self.say(format!("Saved {path}."), Hue::Good),
            (Err(error), _) => self.say(format!("Cannot save {path}: {error}."), Hue::Chase),
        }
    }

    /// Takes up what an earlier editor left unsaved, as one step to undo.
    pub fn restore(&mut self, work: UnsavedWork, cx: &Context) {
        let edits = match self.document.take_up(work) {
            Ok(edits) => edits,
            Err(error) => return self.follow_turn(Err(error), cx),
        };
        self.follow_turn(Ok(()), cx);
        let mut is_begun = false;
        for edit in edits {
            is_begun |= self.change(edit, is_begun, cx);
        }
    }
}
