//! The map editor.

mod breed_form;
mod document;
mod draft_copy;
mod edited_file;
mod header_form;
mod history;
mod pack_form;
mod pages;
mod problems;
mod resize;
mod shapes;
mod solution;
mod tool;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Position;

pub(crate) use document::Document;
pub(super) use edited_file::write_own_copy;

use super::dialog::{Answer, Dialog};
use super::palette::{USUAL_MONSTER, typed_tile};
use super::{Next, Opening, Screen, Target};
use crate::app::input::bindings::{Action, Scope};
use crate::app::session::LoadedMap;
use crate::app::store::files;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::content::Breed;
use crate::grid::{Dir, Grid, Pos};
use crate::map::read::MapError;
use crate::map::{Edit, Header, Tile};
use crate::text::cycled;
use breed_form::BreedForm;
use document::UnsavedWork;
use header_form::{FormState, HeaderForm};
use history::History;
use pack_form::{Listed, PackForm};
use pages::{Page, Pages};
use problems::Problems;
use resize::Resize;
use shapes::Shape;
use solution::Solution;
use tool::Tool;
use view::{Desk, View};

struct Editor {
    document: Document,
    history: History,
    pages: Pages,
    cursor: Pos,
    brush: Tile,
    tool: Tool,
    problems: Problems,
    solution: Solution,
    remark: Option<(String, Hue)>,
    view: View,
}

pub(super) fn open(document: Document, cx: &mut Context) -> Target {
    cx.writer.flush();
    let unsaved = document.unsaved_work().unwrap_or_else(|error| {
        cx.notices.push(format!("Your unsaved work cannot be read: {error}."));
        None
    });
    let editor = Editor::new(document);
    let Some(work) = unsaved else { return editor.into() };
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
            Next::replace(editor)
        }),
        ("Discard them", |(editor, _), cx| {
            editor.document.keep_safe(&cx.writer);
            Next::replace(editor)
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
            pages: Pages::default(),
            cursor,
            brush: Tile::WALL,
            tool: Tool::Pen,
            view: View::default(),
        }
    }

    /// Follows the document to another map of its file, or says why it could not go there.
    fn turned(&mut self, error: Option<&MapError>, cx: &Context) {
        if let Some(error) = error {
            self.remark =
                Some((format!("That map cannot be edited: {}.", error.summary()), Hue::Chase));
            return;
        }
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
        self.pages.note_change();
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
        self.pages.note_change();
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

    /// Undoes or redoes the painting of this map, and beyond that whatever led to it or from it.
    fn revisit(&mut self, action: Action, cx: &Context) {
        if let Some(outcome) = self.pages.go_home(&mut self.document, &mut self.history) {
            self.turned(outcome.as_ref().err(), cx);
        }
        let Self { document, history, pages, .. } = self;
        let apply = &mut |edit| document.apply(edit);
        let is_undo = action == Action::Undo;
        let painting = if is_undo { history.undo(apply) } else { history.redo(apply) };
        let turned = match painting {
            Some(()) => None,
            None if is_undo => pages.back(document, history),
            None => pages.forward(document, history),
        };
        match (painting, turned) {
            (Some(()), _) => self.note_change(cx),
            (None, Some(outcome)) => self.turned(outcome.as_ref().err(), cx),
            (None, None) => self.remark = Some(("There is no further to go.".into(), Hue::Dim)),
        }
        if let Tool::Pack(form) = &mut self.tool {
            self.document.fold();
            form.follow(&self.document);
        } else {
            self.tool = Tool::Pen;
        }
    }

    /// The document has left `page` for another map, or for the same in a changed file.
    fn leave(&mut self, page: Page, cx: &Context) {
        self.pages.visit(page, std::mem::take(&mut self.history));
        self.turned(None, cx);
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
            Ok(map) => return Next::push(Opening::Map(map.into())),
            Err(why) => self.remark = Some((format!("Cannot play: {why}."), Hue::Chase)),
        }
        Next::Stay
    }
}

/// What each key and click does.
impl Editor {
    fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.is_press() {
            self.remark = None;
        }
        match (&mut self.tool, input) {
            (Tool::Header(form), _) => {
                match input.key().map_or(FormState::Open, |key| form.handle(key)) {
                    FormState::Open => {}
                    FormState::Cancelled => self.tool = Tool::Pen,
                    FormState::Done(header) => {
                        self.tool = Tool::Pen;
                        self.change(Edit::Header(header), cx);
                    }
                }
            }
            (Tool::Breed(form), _) => match cx.action(Scope::Menu, input) {
                Some(Action::Confirm) => self.apply(cx),
                Some(Action::Cancel | Action::Menu) => self.tool = Tool::Pen,
                Some(Action::Help) => return view::help(),
                Some(Action::Quit) => return Next::Quit,
                action => {
                    form.handle(input, action);
                    self.brush = Tile::Monster(form.breed);
                }
            },
            (Tool::Pack(_), _) => return self.respond_in_pack(input, cx),
            (_, &Input::Mouse(gesture, point)) => self.point(gesture, point, cx),
            _ => return self.press(input, cx),
        }
        Next::Stay
    }

    fn respond_in_pack(&mut self, input: &Input, cx: &mut Context) -> Next {
        let Tool::Pack(form) = &mut self.tool else { return Next::Stay };
        let page = Page::of(&mut self.document);
        match form.handle(input, &mut self.document, cx) {
            Err(error) => self.turned(Some(&error), cx),
            Ok(Listed::Changed) => {
                self.leave(page, cx);
                self.pages.note_change();
            }
            Ok(Listed::Removed(level)) => {
                self.leave(page, cx);
                self.pages.note_change();
                let undo = cx.settings.keys.keys(Action::Undo).next();
                let way_back = undo.map(|key| format!(" {key} brings it back."));
                let (detour, hue) = self.remark.take().unwrap_or((String::new(), Hue::Warning));
                let news =
                    format!("Map {level} is removed.{} {detour}", way_back.unwrap_or_default());
                self.remark = Some((news, hue));
            }
            Ok(Listed::Picked(level)) => {
                self.tool = Tool::Pen;
                if level != self.document.level.0 {
                    match self.document.turn_to(self.document.file.clone(), level) {
                        Ok(()) => self.leave(page, cx),
                        Err(error) => self.turned(Some(&error), cx),
                    }
                }
            }
            Ok(Listed::Other(action @ (Action::Undo | Action::Redo))) => self.revisit(action, cx),
            Ok(Listed::Other(Action::Save)) => self.save(cx),
            Ok(Listed::Other(Action::Cancel | Action::Menu | Action::Pack)) => {
                self.tool = Tool::Pen
            }
            Ok(Listed::Other(Action::Help)) => return view::help(),
            Ok(Listed::Other(Action::Quit)) => return Next::Quit,
            Ok(Listed::Stays | Listed::Other(_)) => {}
        }
        // The list may have solved the map that it leaves in hand.
        if !matches!(self.tool, Tool::Pack(_)) {
            self.solution.note_change(&self.document);
        }
        Next::Stay
    }

    fn open_header_form(&mut self) {
        let header = self.document.draft().header.clone();
        self.tool = Tool::Header(HeaderForm::of_map(header, self.document.level.0 == 1).into());
    }

    fn press(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.view.is_following = true;
        let action = cx.action(Scope::Editor, input);
        match (action, &mut self.tool) {
            (Some(Action::NextBrush | Action::PreviousBrush), Tool::Resize(resize)) => {
                resize.moves_north_west ^= true
            }
            (Some(Action::Step(dir)), Tool::Resize(_)) => self.resize(dir, cx),
            (Some(Action::Cancel), Tool::Pen) => {
                self.remark = Some((cx.nothing_to_cancel(), Hue::Dim))
            }
            (Some(Action::Resize), Tool::Resize(_)) | (Some(Action::Cancel), _) => {
                self.tool = Tool::Pen
            }
            (Some(Action::Resize), _) => self.tool = Tool::Resize(Resize::of(self.tiles().clone())),
            (Some(Action::Step(dir)), _) => self.cursor = self.tiles().clamp(self.cursor + dir),
            (Some(Action::Paint), _) => self.apply(cx),
            (Some(Action::NextBrush), _) => self.cycle_brush(1),
            (Some(Action::PreviousBrush), _) => self.cycle_brush(-1),
            (Some(Action::Pick), _) => self.brush = self.tiles()[self.cursor],
            (Some(Action::Line), _) => self.start_or_finish(Shape::Line, cx),
            (Some(Action::Rectangle), _) => self.start_or_finish(Shape::Rectangle, cx),
            (Some(Action::Fill), _) => {
                self.paint(shapes::flood(self.tiles(), self.cursor), self.brush, cx)
            }
            (Some(Action::Header), _) => self.open_header_form(),
            (Some(Action::Pack), _) => {
                if self.document.is_changed() {
                    self.settle_header(cx);
                }
                self.tool = Tool::Pack(PackForm::new(&mut self.document));
                self.remark = self.document.file.detour.take().map(|it| (it, Hue::Warning));
            }
            (Some(Action::Breed), _) => self.open_breed_form(),
            (Some(action @ (Action::Undo | Action::Redo)), _) => self.revisit(action, cx),
            (Some(Action::Save), _) => self.save(cx),
            (Some(Action::TestPlay), _) => return self.test(cx),
            (Some(Action::Help), _) => return view::help(),
            (Some(Action::Menu | Action::Quit), _) => return Next::by_default(action),
            _ => match input.key().and_then(typed_tile) {
                Some(tile) => {
                    self.brush = tile;
                    self.apply(cx);
                }
                None => cx.follow_zoom(action, &self.view.camera),
            },
        }
        Next::Stay
    }

    /// For the monster under the cursor, or else the one in hand.
    fn open_breed_form(&mut self) {
        let breed = match (self.tiles()[self.cursor], self.brush) {
            (Tile::Monster(breed), _) | (_, Tile::Monster(breed)) => breed,
            _ => Breed::of(USUAL_MONSTER),
        };
        self.brush = Tile::Monster(breed);
        self.tool = Tool::Breed(BreedForm::new(breed));
    }

    fn point(&mut self, gesture: Gesture, point: Position, cx: &Context) {
        match (gesture, self.view.camera.tile_at(point).filter(|&at| self.tiles().contains(at))) {
            (Gesture::ScrollUp, _) => self.cycle_brush(-1),
            (Gesture::ScrollDown, _) => self.cycle_brush(1),
            (Gesture::Release, _) if matches!(self.tool, Tool::Stroke(_)) => self.tool = Tool::Pen,
            (Gesture::Click, None) => {
                self.brush = self.view.palette.tile_at(point).unwrap_or(self.brush)
            }
            (_, None) => {}
            (_, Some(at)) => {
                let from = std::mem::replace(&mut self.cursor, at);
                self.view.is_following = false;
                match (gesture, &self.tool) {
                    (Gesture::Click, Tool::Shape(..) | Tool::Resize(_)) => self.apply(cx),
                    (Gesture::Click, _) => {
                        self.tool = Tool::Stroke(false);
                        self.paint([at], self.brush, cx);
                    }
                    (Gesture::Drag, Tool::Stroke(_)) => {
                        self.paint(Shape::Line.tiles(from, at), self.brush, cx)
                    }
                    (Gesture::RightClick, _) => self.paint([at], Tile::FLOOR, cx),
                    _ => {}
                }
            }
        }
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        if let Tool::Pack(form) = &mut self.tool {
            return form.show(canvas, self.remark.as_ref(), self.document.is_changed());
        }
        let finding = self.solution.finding.as_ref();
        let problems = self.problems.beside(finding.and_then(|it| it.obstacle.as_deref()));
        let notes = [self.remark.clone(), finding.map(|it| it.words.clone()), Some(problems)];
        let desk = Desk {
            document: &self.document,
            cursor: self.cursor,
            brush: self.brush,
            tool: &self.tool,
            notes: notes.into_iter().flatten().collect(),
            has_remark: self.remark.is_some(),
        };
        self.view.draw(canvas, &desk);
        match &mut self.tool {
            Tool::Header(form) => form.show(canvas),
            Tool::Breed(form) => form.show(canvas),
            tool => canvas.hints(view::hints(canvas, tool)),
        }
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.respond(input, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let has_news = match &mut self.tool {
            Tool::Pack(form) => form.poll(&mut self.solution.memory, cx.budget),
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
