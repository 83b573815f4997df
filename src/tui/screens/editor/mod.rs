//! The map editor.

mod history;
mod problems;
mod shapes;
mod view;

use crokey::key;
use ratatui::layout::{Position, Rect};

use super::dialog::{Answer, Dialog};
use super::play::Play;
use super::{Next, Screen};
use crate::grid::{Grid, Pos};
use crate::map::{Edit, Terrain, Tile};
use crate::session::LoadedMap;
use crate::store::bindings::{Action, Scope};
use crate::store::document::{Document, UnsavedWork};
use crate::store::files;
use crate::store::keys::{self, Key};
use crate::tui::context::Context;
use crate::tui::input::{Gesture, Input};
use crate::tui::theme::Hue;
use crate::tui::widgets::{Camera, Canvas};
use history::History;
use problems::Problems;
use shapes::Shape;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Pen,
    /// With the mouse button down, and whether that has changed anything yet.
    Stroke(bool),
    /// With its first corner.
    Shape(Shape, Pos),
    Resize,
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
    let text = format!("You left unsaved changes to {}.", files::shown(&editor.document.path));
    let answers: Vec<Answer<(Editor, UnsavedWork)>> = vec![
        ("Restore them", |(mut editor, work), cx| {
            let edits = editor.document.take_up(work);
            editor.remark = editor.document.detour.take().map(|detour| (detour, Hue::Warning));
            edits.into_iter().for_each(|edit| editor.change(edit, cx));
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
        Self {
            problems: Problems::of(&document),
            remark: document.detour.take().map(|detour| (detour, Hue::Warning)),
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

    fn tiles(&self) -> &Grid<Tile> {
        &self.document.draft().tiles
    }

    fn change(&mut self, edit: Edit, cx: &Context) {
        let Some(undo) = self.document.apply(edit) else { return };
        // A whole stroke of the mouse is one step to undo.
        self.history.note(undo, self.tool == Tool::Stroke(true));
        if let Tool::Stroke(has_painted) = &mut self.tool {
            *has_painted = true;
        }
        self.note_change(cx);
    }

    fn note_change(&mut self, cx: &Context) {
        self.cursor = self.tiles().clamp(self.cursor);
        self.problems.note_change(&self.document);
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
            Tool::Resize => {}
            Tool::Pen | Tool::Stroke(_) => self.paint([self.cursor], self.brush, cx),
        }
    }

    fn take_up(&mut self, shape: Shape, cx: &Context) {
        match self.tool {
            Tool::Shape(held, _) if held == shape => self.apply(cx),
            _ => self.tool = Tool::Shape(shape, self.cursor),
        }
    }

    fn cycle_brush(&mut self, steps: isize) {
        let palette: Vec<_> = Tile::all().collect();
        let index = palette.iter().position(|&tile| tile == self.brush).unwrap_or(0) as isize;
        self.brush = palette[(index + steps).rem_euclid(palette.len() as isize) as usize];
    }

    fn revisit(&mut self, step: Revisit, cx: &Context) {
        self.tool = Tool::Pen;
        match step(&mut self.history, &mut |edit| self.document.apply(edit)) {
            Some(()) => self.note_change(cx),
            None => self.remark = Some(("There is no further to go.".into(), Hue::Dim)),
        }
    }

    fn save(&mut self, cx: &Context) {
        let outcome = self.document.save(&cx.writer);
        let path = files::shown(&self.document.path);
        self.remark = Some(match (outcome, self.document.detour.take()) {
            (Ok(()), Some(detour)) => (format!("Saved. {detour}"), Hue::Warning),
            (Ok(()), None) => (format!("Saved {path}."), Hue::Good),
            (Err(error), _) => (format!("Cannot save {path}: {error}."), Hue::Chase),
        });
    }

    fn test(&mut self, cx: &Context) -> Next {
        let map = self.document.draft().finish(&mut Vec::new()).map_err(|flaw| flaw.to_string());
        match map
            .and_then(|map| LoadedMap::unsaved(&map, "Test", cx.options).map_err(|it| it.summary()))
        {
            Ok(map) => return Next::push(Play::on_map(map, cx)),
            Err(why) => self.remark = Some((format!("Cannot play: {why}."), Hue::Chase)),
        }
        Next::Stay
    }

    fn point(&mut self, gesture: Gesture, point: Position, cx: &Context) {
        match (gesture, self.camera.tile_at(point).filter(|&at| self.tiles().contains(at))) {
            (Gesture::ScrollUp, _) => self.cycle_brush(-1),
            (Gesture::ScrollDown, _) => self.cycle_brush(1),
            (Gesture::Release, _) if matches!(self.tool, Tool::Stroke(_)) => self.tool = Tool::Pen,
            (Gesture::Click, None) => self.brush = self.swatch_at(point).unwrap_or(self.brush),
            (_, None) => {}
            (_, Some(at)) => {
                let from = std::mem::replace(&mut self.cursor, at);
                self.is_following = false;
                match (gesture, self.tool) {
                    (Gesture::Click, Tool::Shape(..) | Tool::Resize) => self.apply(cx),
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

/// The tile that a key types, as it would in a file. Some small letters are commands, but no capital.
fn typed_tile(key: Key) -> Option<Tile> {
    let name = keys::name(key);
    let is_typed = |tile: &Tile| name.eq_ignore_ascii_case(&tile.glyph().to_string());
    Tile::all().find(is_typed).or((key == key!(delete)).then_some(Tile::Ground(Terrain::Floor)))
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.show(canvas);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.is_press() {
            self.remark = None;
        }
        if let Input::Mouse(gesture, point) = *input {
            self.point(gesture, point, cx);
            return Next::Stay;
        }
        self.is_following = true;
        let action = cx.action(Scope::Editor, input);
        match action {
            Some(Action::Paint) => self.apply(cx),
            Some(Action::NextBrush) => self.cycle_brush(1),
            Some(Action::PreviousBrush) => self.cycle_brush(-1),
            Some(Action::Pick) => self.brush = self.tiles()[self.cursor],
            Some(Action::Line) => self.take_up(Shape::Line, cx),
            Some(Action::Rectangle) => self.take_up(Shape::Rectangle, cx),
            Some(Action::Fill) => {
                self.paint(shapes::flood(self.tiles(), self.cursor), self.brush, cx)
            }
            Some(Action::Resize) => {
                self.tool = if self.tool == Tool::Resize { Tool::Pen } else { Tool::Resize }
            }
            Some(Action::Undo) => self.revisit(History::undo, cx),
            Some(Action::Redo) => self.revisit(History::redo, cx),
            Some(Action::Save) => self.save(cx),
            Some(Action::TestPlay) => return self.test(cx),
            Some(Action::Cancel) => self.tool = Tool::Pen,
            Some(Action::Help) => return view::help(),
            Some(Action::Menu | Action::Quit) => return Next::by_default(action),
            _ => match (action.and_then(Action::step), input.key().and_then(typed_tile)) {
                (Some(dir), _) if self.tool == Tool::Resize => self
                    .change(Edit::Replace(shapes::resized(self.tiles(), dir), Pos::default()), cx),
                (Some(dir), _) => self.cursor = self.tiles().clamp(self.cursor + dir),
                (_, Some(tile)) => {
                    self.brush = tile;
                    self.apply(cx);
                }
                _ => {}
            },
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Option<Next> {
        self.problems.poll(&self.document).then_some(Next::Stay)
    }

    fn takes_chords(&self) -> bool {
        true
    }

    fn farewell(&self) -> Option<String> {
        self.document
            .is_changed()
            .then(|| "The map has unsaved changes. The editor will offer them next time.".into())
    }
}
