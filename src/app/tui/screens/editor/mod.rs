//! The map editor.
//!
//! The [`Editor`] turns each key into an edit, by the [`Tool`] in hand. The [`Workbench`] makes it.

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
mod workbench;

use std::time::{Duration, Instant};

use ratatui_core::layout::Position;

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
use crate::grid::Pos;
use crate::map::{Edit, Header, Tile};
use crate::text::cycled;
use breed_form::BreedForm;
use document::UnsavedWork;
use header_form::{FormState, HeaderForm};
use pack_form::{Listed, PackForm};
use pages::Page;
use resize::Resize;
use shapes::Shape;
use tool::Tool;
use view::{Desk, View};
use workbench::Workbench;

/// The time between looks at a map that is being solved.
const POLL: Duration = Duration::from_millis(40);

struct Editor {
    bench: Workbench,
    brush: Tile,
    tool: Tool,
    view: View,
}

pub(super) fn open(document: Document, cx: &mut Context) -> Target {
    cx.writer.flush();
    let unsaved = document.unsaved_work().unwrap_or_else(|error| {
        cx.notices.push(format!("Your unsaved work cannot be read: {error}."));
        None
    });
    let text = format!("You left unsaved changes to {}.", files::shown(&document.file.path));
    let editor = Editor {
        bench: Workbench::new(document),
        brush: Tile::WALL,
        tool: Tool::Pen,
        view: View::default(),
    };
    let Some(work) = unsaved else { return editor.into() };
    let answers: Vec<Answer<(Editor, UnsavedWork)>> = vec![
        ("Restore them", |(mut editor, work), cx| {
            editor.bench.restore(work, cx);
            Next::replace(editor)
        }),
        ("Discard them", |(editor, _), cx| {
            editor.bench.document.keep_safe(&cx.writer);
            Next::replace(editor)
        }),
    ];
    Dialog::ask("Unsaved work", text, (editor, work), answers)
}

/// Using the tool in hand.
impl Editor {
    fn change(&mut self, edit: Edit, cx: &Context) {
        // A whole stroke of the mouse is one step to undo.
        let continues = matches!(self.tool, Tool::Stroke { has_painted: true });
        if self.bench.change(edit, continues, cx) {
            match &mut self.tool {
                Tool::Stroke { has_painted } => *has_painted = true,
                // Any other change ends a resize.
                Tool::Resize(_) => self.tool = Tool::Pen,
                _ => {}
            }
        }
    }

    fn paint(&mut self, places: &[Pos], brush: Tile, cx: &Context) {
        let cursor = self.bench.cursor;
        let edit = if brush == Tile::Player {
            // There is one player, who moves to the cursor.
            let others = self.bench.document.players().filter(|&at| at != cursor);
            Edit::painting(others.map(|at| (at, Tile::FLOOR)).chain([(cursor, brush)]))
        } else {
            Edit::painting(places.iter().map(|&at| (at, brush)))
        };
        self.change(edit, cx);
    }

    /// Paints the tile under the cursor, or finishes the shape in hand.
    fn apply(&mut self, cx: &Context) {
        let cursor = self.bench.cursor;
        match std::mem::replace(&mut self.tool, Tool::Pen) {
            Tool::Shape(shape, from) => self.paint(&shape.tiles(from, cursor), self.brush, cx),
            Tool::Resize(_) | Tool::Header(_) | Tool::Pack(_) => {}
            Tool::Pen | Tool::Stroke { .. } | Tool::Breed(_) => {
                self.paint(&[cursor], self.brush, cx)
            }
        }
    }

    fn start_or_finish(&mut self, shape: Shape, cx: &Context) {
        match self.tool {
            Tool::Shape(held, _) if held == shape => self.apply(cx),
            _ => self.tool = Tool::Shape(shape, self.bench.cursor),
        }
    }

    fn cycle_brush(&mut self, steps: isize) {
        let palette: Vec<_> = Tile::all().collect();
        self.brush = cycled(&palette, |tile| tile.name() == self.brush.name(), steps);
    }

    fn undo_or_redo(&mut self, action: Action, cx: &Context) {
        if action == Action::Undo {
            self.bench.undo(cx);
        } else {
            self.bench.redo(cx);
        }
        if let Tool::Pack(form) = &mut self.tool {
            self.bench.document.fold();
            form.follow(&self.bench.document);
        } else {
            self.tool = Tool::Pen;
        }
    }

    /// Says in the header what the file would otherwise leave to chance.
    fn settle_header(&mut self, cx: &Context) {
        let draft = self.bench.document.draft();
        if draft.needs_no_monsters_said() {
            let header = Header { monsters: Some(0), ..draft.header.clone() };
            self.change(Edit::Header(header.into()), cx);
        }
    }

    fn save(&mut self, cx: &Context) {
        self.settle_header(cx);
        self.bench.save(cx);
    }

    fn test(&mut self, cx: &Context) -> Next {
        let map = problems::as_saved(self.bench.document.draft());
        match map
            .and_then(|map| LoadedMap::unsaved(&map, "Test", cx.options).map_err(|it| it.summary()))
        {
            Ok(map) => return Next::push(Opening::Map(map.into())),
            Err(why) => self.bench.say(format!("Cannot play: {why}."), Hue::Chase),
        }
        Next::Stay
    }

    fn open_header_form(&mut self) {
        let document = &self.bench.document;
        let form = HeaderForm::of_map(document.draft().header.clone(), document.level == 1);
        self.tool = Tool::Header(form.into());
    }

    /// For the monster under the cursor, or else the one in hand.
    fn open_breed_form(&mut self) {
        let breed = match (self.bench.tiles()[self.bench.cursor], self.brush) {
            (Tile::Monster(breed), _) | (_, Tile::Monster(breed)) => breed,
            _ => Breed::of(USUAL_MONSTER),
        };
        self.brush = Tile::Monster(breed);
        self.tool = Tool::Breed(BreedForm::new(breed));
    }

    fn open_pack_form(&mut self, cx: &Context) {
        if self.bench.document.is_changed() {
            self.settle_header(cx);
        }
        self.tool = Tool::Pack(PackForm::new(&mut self.bench.document));
        self.bench.tell_of_any_detour();
    }
}

/// What each key and click does.
impl Editor {
    fn press(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.view.is_following = true;
        let bench = &mut self.bench;
        let action = cx.action(Scope::Editor, input);
        match (action, &mut self.tool) {
            (Some(Action::NextBrush | Action::PreviousBrush), Tool::Resize(resize)) => {
                resize.moves_north_west = !resize.moves_north_west
            }
            (Some(Action::Step(dir)), Tool::Resize(resize)) => bench.resize(resize, dir, cx),
            (Some(Action::Cancel), Tool::Pen) => bench.say(cx.nothing_to_cancel(), Hue::Dim),
            (Some(Action::Resize), Tool::Resize(_)) | (Some(Action::Cancel), _) => {
                self.tool = Tool::Pen
            }
            (Some(Action::Resize), _) => {
                self.tool = Tool::Resize(Resize::of(bench.tiles().clone()))
            }
            (Some(Action::Step(dir)), _) => bench.cursor = bench.tiles().clamp(bench.cursor + dir),
            (Some(Action::Paint), _) => self.apply(cx),
            (Some(Action::NextBrush), _) => self.cycle_brush(1),
            (Some(Action::PreviousBrush), _) => self.cycle_brush(-1),
            (Some(Action::Pick), _) => self.brush = bench.tiles()[bench.cursor],
            (Some(Action::Line), _) => self.start_or_finish(Shape::Line, cx),
            (Some(Action::Rectangle), _) => self.start_or_finish(Shape::Rectangle, cx),
            (Some(Action::Fill), _) => {
                let places = shapes::flood(bench.tiles(), bench.cursor);
                self.paint(&places, self.brush, cx);
            }
            (Some(Action::Header), _) => self.open_header_form(),
            (Some(Action::Pack), _) => self.open_pack_form(cx),
            (Some(Action::Breed), _) => self.open_breed_form(),
            (Some(action @ (Action::Undo | Action::Redo)), _) => self.undo_or_redo(action, cx),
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

    fn point(&mut self, gesture: Gesture, point: Position, cx: &Context) {
        let tile = self.view.camera.tile_at(point).filter(|&at| self.bench.tiles().contains(at));
        match (gesture, tile) {
            (Gesture::ScrollUp, _) => self.cycle_brush(-1),
            (Gesture::ScrollDown, _) => self.cycle_brush(1),
            (Gesture::Release, _) if matches!(self.tool, Tool::Stroke { .. }) => {
                self.tool = Tool::Pen
            }
            (Gesture::Click, None) => {
                self.brush = self.view.palette.tile_at(point).unwrap_or(self.brush)
            }
            (_, None) => {}
            (_, Some(at)) => {
                let from = std::mem::replace(&mut self.bench.cursor, at);
                self.view.is_following = false;
                match (gesture, &self.tool) {
                    (Gesture::Click, Tool::Shape(..) | Tool::Resize(_)) => self.apply(cx),
                    (Gesture::Click, _) => {
                        self.tool = Tool::Stroke { has_painted: false };
                        self.paint(&[at], self.brush, cx);
                    }
                    (Gesture::Drag, Tool::Stroke { .. }) => {
                        self.paint(&Shape::Line.tiles(from, at), self.brush, cx)
                    }
                    (Gesture::RightClick, _) => self.paint(&[at], Tile::FLOOR, cx),
                    _ => {}
                }
            }
        }
    }

    /// Carries out what has come of an input to the list of maps, which was at `page` before it.
    fn follow_list(&mut self, listed: Listed, page: Page, cx: &Context) -> Next {
        let bench = &mut self.bench;
        match listed {
            Listed::Changed => bench.follow_list(page, cx),
            Listed::Removed(level) => {
                bench.follow_list(page, cx);
                let undo = cx.settings.keys.keys(Action::Undo).next();
                let way_back =
                    undo.map(|key| format!(" {key} brings it back.")).unwrap_or_default();
                let detour = bench.remark.take().map(|it| it.0).unwrap_or_default();
                bench.say(format!("Map {level} is removed.{way_back} {detour}"), Hue::Warning);
            }
            Listed::Picked(level) => {
                self.tool = Tool::Pen;
                bench.visit(page, level, cx);
            }
            Listed::Other(action @ (Action::Undo | Action::Redo)) => self.undo_or_redo(action, cx),
            Listed::Other(Action::Save) => self.save(cx),
            Listed::Other(Action::Cancel | Action::Menu | Action::Pack) => self.tool = Tool::Pen,
            Listed::Other(Action::Help) => return view::help(),
            Listed::Other(Action::Quit) => return Next::Quit,
            Listed::Stays | Listed::Other(_) => {}
        }
        // The list may have solved the map that it leaves in hand.
        if !matches!(self.tool, Tool::Pack(_)) {
            self.bench.solution.note_change(&self.bench.document);
        }
        Next::Stay
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let bench = &self.bench;
        if let Tool::Pack(form) = &mut self.tool {
            return form.draw(canvas, bench.remark.as_ref(), bench.document.is_changed());
        }
        self.view.draw(canvas, &Desk { bench, brush: self.brush, tool: &self.tool });
        match &mut self.tool {
            Tool::Header(form) => form.draw(canvas),
            Tool::Breed(form) => form.draw(canvas),
            tool => canvas.hints(view::hints(canvas, tool)),
        }
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.is_press() {
            self.bench.remark = None;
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
            (Tool::Pack(form), _) => {
                let page = Page::of(&mut self.bench.document);
                match form.handle(input, &mut self.bench.document, cx) {
                    Ok(listed) => return self.follow_list(listed, page, cx),
                    Err(error) => self.bench.follow_turn(Err(error), cx),
                }
            }
            (_, &Input::Mouse(gesture, point)) => self.point(gesture, point, cx),
            _ => return self.press(input, cx),
        }
        Next::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        let Workbench { document, problems, solution, .. } = &mut self.bench;
        let has_news = match &mut self.tool {
            Tool::Pack(form) => form.poll(&mut solution.memory, cx.budget),
            _ => solution.poll(document, cx.budget),
        };
        (problems.poll(document) || has_news).then_some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        let is_pending = match &self.tool {
            Tool::Pack(form) => form.is_pending(),
            _ => self.bench.solution.is_pending(),
        };
        is_pending.then(|| cx.now + POLL)
    }

    fn takes_chords(&self) -> bool {
        !self.tool.is_form()
    }

    fn farewell(&self) -> Option<String> {
        let news = "The map has unsaved changes. The editor will offer them next time.";
        self.bench.document.is_changed().then(|| news.into())
    }
}
