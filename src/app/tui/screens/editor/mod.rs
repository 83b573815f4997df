//! The map editor.

mod breed_form;
mod controls;
mod header_form;
mod history;
mod pack_form;
mod problems;
mod resize;
mod shapes;
mod solution;
mod view;

use std::time::{Duration, Instant};

pub(super) use controls::typed_tile;
use ratatui::layout::Rect;
pub(super) use view::zoom_keys;

use super::dialog::{Answer, Dialog};
use super::play::Play;
use super::{Next, Screen};
use crate::app::session::LoadedMap;
use crate::app::store::document::{Document, UnsavedWork};
use crate::app::store::files;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas};
use crate::grid::{Dir, Grid, Pos};
use crate::map::read::MapError;
use crate::map::{Edit, Header, Tile};
use crate::text::cycled;
use breed_form::BreedForm;
use header_form::HeaderForm;
use history::History;
use pack_form::PackForm;
use problems::Problems;
use resize::Resize;
use shapes::Shape;
use solution::Solution;

enum Tool {
    Pen,
    /// With the mouse button down, and whether that has changed anything yet.
    Stroke(bool),
    /// With its first corner.
    Shape(Shape, Pos),
    Resize(Resize),
    Header(Box<HeaderForm>),
    Breed(BreedForm),
    Pack(PackForm),
}

impl Tool {
    fn is_form(&self) -> bool {
        matches!(self, Self::Header(_) | Self::Breed(_) | Self::Pack(_))
    }
}

/// Undo or redo.
type Revisit = fn(&mut History, &mut dyn FnMut(Edit) -> Option<Edit>) -> Option<()>;

struct Editor {
    document: Document,
    history: History,
    cursor: Pos,
    brush: Tile,
    tool: Tool,
    problems: Problems,
    solution: Solution,
    remark: Option<(String, Hue)>,
    camera: Camera,
    /// The camera does not follow the mouse, or the map would slide from under it.
    is_following: bool,
    palette: Rect,
}

pub(super) fn open(document: Document, cx: &mut Context) -> Box<dyn Screen> {
    cx.writer.flush();
    let unsaved = document.unsaved_work().unwrap_or_else(|error| {
        cx.notices.push(format!("Your unsaved work cannot be read: {error}."));
        None
    });
    let editor = Editor::new(document);
    let Some(work) = unsaved else { return Box::new(editor) };
    let text = format!("You left unsaved changes to {}.", files::shown(&editor.document.file.path));
    let answers: Vec<Answer<(Editor, UnsavedWork)>> = vec![
        ("Restore them", |(mut editor, work), cx| {
            let edits = editor.document.take_up(work);
            editor.turned(edits.as_ref().err(), cx);
            // As a stroke, the two edits are one step to undo.
            editor.tool = Tool::Stroke(false);
            for edit in edits.into_iter().flatten() {
                editor.change(edit, cx);
            }
            editor.tool = Tool::Pen;
            Next::Replace(Box::new(editor))
        }),
        ("Discard them", |(editor, _), cx| {
            editor.document.keep_safe(&cx.writer);
            Next::Replace(Box::new(editor))
        }),
    ];
    Dialog::ask("Unsaved work", text, (editor, work), answers)
}

impl Editor {
    fn new(mut document: Document) -> Self {
        let cursor = document.players().min_by_key(|at| (at.y, at.x)).unwrap_or_default();
        let mut solution = Solution::default();
        solution.note_change(&document);
        Self {
            solution,
            problems: Problems::of(&document),
            remark: document.file.detour.take().map(|detour| (detour, Hue::Warning)),
            document,
            history: History::default(),
            cursor,
            brush: Tile::WALL,
            tool: Tool::Pen,
            camera: Camera::default(),
            is_following: true,
            palette: Default::default(),
        }
    }

    /// Follows the document to another map of its file, or says why it could not go there.
    fn turned(&mut self, error: Option<&MapError>, cx: &Context) {
        if let Some(error) = error {
            self.remark =
                Some((format!("That map cannot be edited: {}.", error.summary()), Hue::Chase));
            return;
        }
        self.history = History::default();
        self.cursor = self.document.players().next().unwrap_or_default();
        self.remark = self.document.file.detour.take().map(|detour| (detour, Hue::Warning));
        self.note_change(cx);
    }

    /// Says in the header what the file would otherwise leave to chance.
    fn settle_header(&mut self, cx: &Context) {
        if self.document.draft().needs_no_monsters_said() {
            let header = Header { monsters: Some(0), ..self.document.draft().header.clone() };
            self.change(Edit::Header(header.into()), cx);
        }
    }

    fn tiles(&self) -> &Grid<Tile> {
        &self.document.draft().tiles
    }

    fn change(&mut self, edit: Edit, cx: &Context) {
        let Some(undo) = self.document.apply(edit) else { return };
        // A whole stroke of the mouse is one step to undo.
        self.history.note(undo, matches!(self.tool, Tool::Stroke(true)));
        match &mut self.tool {
            Tool::Stroke(has_painted) => *has_painted = true,
            // Any other change ends a resize.
            Tool::Resize(_) => self.tool = Tool::Pen,
            _ => {}
        }
        self.note_change(cx);
    }

    fn resize(&mut self, dir: Dir, cx: &Context) {
        let Tool::Resize(resize) = &mut self.tool else { return };
        let Some(edit) = resize.push(dir) else { return };
        if resize.is_noted {
            self.history.retract(&mut |edit| self.document.apply(edit));
        }
        resize.is_noted =
            self.document.apply(edit).map(|undo| self.history.note(undo, false)).is_some();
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

    fn paint(&mut self, places: impl IntoIterator<Item = Pos>, brush: Tile, cx: &Context) {
        let edit = if brush == Tile::Player {
            // There is one player, who moves to the cursor.
            let others = self.document.players().filter(|&at| at != self.cursor);
            Edit::painting(others.map(|at| (at, Tile::FLOOR)).chain([(self.cursor, brush)]))
        } else {
            Edit::painting(places.into_iter().map(|at| (at, brush)))
        };
        self.change(edit, cx);
    }

    /// Paints the tile under the cursor, or finishes the shape in hand.
    fn apply(&mut self, cx: &Context) {
        match std::mem::replace(&mut self.tool, Tool::Pen) {
            Tool::Shape(shape, from) => self.paint(shape.tiles(from, self.cursor), self.brush, cx),
            Tool::Resize(_) | Tool::Header(_) | Tool::Pack(_) => {}
            Tool::Pen | Tool::Stroke(_) | Tool::Breed(_) => {
                self.paint([self.cursor], self.brush, cx)
            }
        }
    }

    fn start_or_finish(&mut self, shape: Shape, cx: &Context) {
        match self.tool {
            Tool::Shape(held, _) if held == shape => self.apply(cx),
            _ => self.tool = Tool::Shape(shape, self.cursor),
        }
    }

    fn cycle_brush(&mut self, steps: isize) {
        let palette: Vec<_> = Tile::all().collect();
        self.brush = cycled(&palette, |tile| tile.name() == self.brush.name(), steps);
    }

    fn revisit(&mut self, step: Revisit, cx: &Context) {
        self.tool = Tool::Pen;
        match step(&mut self.history, &mut |edit| self.document.apply(edit)) {
            Some(()) => self.note_change(cx),
            None => self.remark = Some(("There is no further to go.".into(), Hue::Dim)),
        }
    }

    fn save(&mut self, cx: &Context) {
        self.settle_header(cx);
        let outcome = self.document.save(&cx.writer);
        let path = files::shown(&self.document.file.path);
        self.remark = Some(match (outcome, self.document.file.detour.take()) {
            (Ok(()), Some(detour)) => (format!("Saved. {detour}"), Hue::Warning),
            (Ok(()), None) => (format!("Saved {path}."), Hue::Good),
            (Err(error), _) => (format!("Cannot save {path}: {error}."), Hue::Chase),
        });
    }

    fn test(&mut self, cx: &Context) -> Next {
        match problems::as_saved(self.document.draft())
            .and_then(|map| LoadedMap::unsaved(&map, "Test", cx.options).map_err(|it| it.summary()))
        {
            Ok(map) => return Next::push(Play::on_map(map, cx)),
            Err(why) => self.remark = Some((format!("Cannot play: {why}."), Hue::Chase)),
        }
        Next::Stay
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.show(canvas);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.respond(input, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let has_news = match &mut self.tool {
            Tool::Pack(form) => form.poll(cx.budget),
            _ => self.solution.poll(&self.document, cx.budget),
        };
        (self.problems.poll(&self.document) || has_news).then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let is_pending = match &self.tool {
            Tool::Pack(form) => form.is_pending(),
            _ => self.solution.is_pending(),
        };
        is_pending.then(|| cx.now + Duration::from_millis(40))
    }

    fn takes_chords(&self) -> bool {
        !self.tool.is_form()
    }

    fn farewell(&self) -> Option<String> {
        self.document
            .is_changed()
            .then(|| "The map has unsaved changes. The editor will offer them next time.".into())
    }
}
