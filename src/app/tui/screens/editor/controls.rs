//! What each key and click does in the editor.

use crokey::key;
use ratatui::layout::Position;

use super::breed_form::BreedForm;
use super::header_form::{FormState, HeaderForm};
use super::history::History;
use super::pack_form::PackForm;
use super::resize::Resize;
use super::shapes::{self, Shape};
use super::{Editor, Tool, view};
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::{self, Key};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::screens::Next;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Picked;
use crate::content::{Breed, Kind};
use crate::map::{Edit, HeaderKey, Tile};

/// The tile that a key types, as it would in a file. Some small letters are commands, but no capital.
pub(in crate::app::tui::screens) fn typed_tile(key: Key) -> Option<Tile> {
    let name = keys::name(key);
    let is_typed = |tile: &Tile| name.eq_ignore_ascii_case(&tile.glyph().to_string());
    Tile::all().find(is_typed).or((key == key!(delete)).then_some(Tile::FLOOR))
}

impl Editor {
    pub(super) fn respond(&mut self, input: &Input, cx: &mut Context) -> Next {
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
        let in_menu = cx.action(Scope::Menu, input);
        let picked = form.menu.handle(input, in_menu, form.len());
        let file = self.document.file.clone();
        let outcome = match (picked, cx.action(Scope::Editor, input), cx.action(Scope::Pack, input))
        {
            (Some(Picked(row)), ..) => {
                self.tool = Tool::Pen;
                if row + 1 == self.document.level.0 {
                    return Next::Stay;
                }
                self.document.turn_to(file, row + 1)
            }
            (_, Some(Action::Header), _) => {
                let outcome = self.document.turn_to(file, 1);
                self.open_header_form(HeaderKey::Pack);
                outcome
            }
            (_, Some(Action::Undo), _) => form.undo(&mut self.document),
            (_, _, Some(action)) if action.scope() == Scope::Pack => {
                form.change(action, &mut self.document)
            }
            (_, action, _) => {
                match action {
                    Some(Action::Save) => self.save(cx),
                    Some(Action::Cancel | Action::Menu | Action::Pack) => self.tool = Tool::Pen,
                    Some(Action::Help) => return view::help(),
                    Some(Action::Quit) => return Next::Quit,
                    _ => {}
                }
                return Next::Stay;
            }
        };
        self.turned(outcome.as_ref().err(), cx);
        Next::Stay
    }

    fn open_header_form(&mut self, key: HeaderKey) {
        let header = self.document.draft().header.clone();
        self.tool =
            Tool::Header(Box::new(HeaderForm::new(header, self.document.level.0 == 1, key)));
    }

    fn press(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.is_following = true;
        let action = cx.action(Scope::Editor, input);
        match (action, &mut self.tool) {
            (Some(Action::NextBrush | Action::PreviousBrush), Tool::Resize(resize)) => {
                resize.moves_north_west ^= true
            }
            (Some(Action::Step(dir)), Tool::Resize(_)) => self.resize(dir, cx),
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
            (Some(Action::Header), _) => self.open_header_form(HeaderKey::Name),
            (Some(Action::Pack), _) => {
                if self.document.is_changed() {
                    self.settle_header(cx);
                }
                self.tool = Tool::Pack(PackForm::new(&mut self.document));
                self.remark = self.document.file.detour.take().map(|it| (it, Hue::Warning));
            }
            (Some(Action::Breed), _) => self.open_breed_form(),
            (Some(Action::Undo), _) => self.revisit(History::undo, cx),
            (Some(Action::Redo), _) => self.revisit(History::redo, cx),
            (Some(Action::Save), _) => self.save(cx),
            (Some(Action::TestPlay), _) => return self.test(cx),
            (Some(Action::Help), _) => return view::help(),
            (Some(Action::Menu | Action::Quit), _) => return Next::by_default(action),
            _ => match input.key().and_then(typed_tile) {
                Some(tile) => {
                    self.brush = tile;
                    self.apply(cx);
                }
                None => cx.follow_zoom(action, &self.camera),
            },
        }
        Next::Stay
    }

    /// For the monster under the cursor, or else the one in hand.
    fn open_breed_form(&mut self) {
        let breed = match (self.tiles()[self.cursor], self.brush) {
            (Tile::Monster(breed), _) | (_, Tile::Monster(breed)) => breed,
            _ => Breed::of(Kind::Mastiff),
        };
        self.brush = Tile::Monster(breed);
        self.tool = Tool::Breed(BreedForm::new(breed));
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
