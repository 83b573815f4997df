//! The lists under Maps, Puzzles and Learn, each beside a preview of the row that is selected.

mod browser;
mod errand;
mod panes;
mod preview;
mod shelf;

pub(super) use shelf::Shelf;

use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::maps::MapSource;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Camera, Canvas, Menu};
use crate::grid::Dir;
use crate::map::bundled::Bundled;
use crate::text::capitalised;
use preview::Preview;
use shelf::Entry;

pub(super) struct Picker {
    shelf: Shelf,
    entries: Vec<Entry>,
    menu: Menu,
    preview: Option<Preview>,
    /// The selection moves on to it when it changes.
    next_to_play: Option<&'static Bundled>,
    camera: Camera,
}

impl Picker {
    pub fn new(shelf: Shelf, cx: &mut Context) -> Self {
        let mut picker = Self {
            shelf,
            entries: Vec::new(),
            menu: Menu::default(),
            preview: None,
            next_to_play: None,
            camera: Camera::default(),
        };
        picker.resume(cx);
        picker
    }

    /// Moves the selection off a heading, the way that it was going.
    fn pass_heading(&mut self, is_going_up: bool) {
        let here = self.menu.selected;
        if self.entries[here].is_heading() {
            let above = here.checked_sub(1).unwrap_or(self.entries.len() - 1);
            self.menu.selected = if is_going_up { above } else { here + 1 };
        }
        if self.entries[self.menu.selected - 1].is_heading() {
            self.menu.reveal(self.menu.selected - 1);
        }
    }
}

impl Screen for Picker {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let [list, beside] = panes::split(canvas.body());
        let mut hints = vec![canvas.up_down("choose")];
        match &self.entries[self.menu.selected] {
            Entry::Map(source) => {
                let preview = Preview::kept_in(&mut self.preview, source, cx);
                self.camera = preview.draw(canvas, beside, cx);
                hints.push(canvas.hint(Action::Confirm, "play"));
                hints.extend(preview.has_levels().then(|| canvas.left_right("level")));
                if self.shelf == Shelf::Maps {
                    hints.push(canvas.hint(Action::MenuEdit, "edit"));
                }
            }
            Entry::Errand(errand) => {
                let about = errand.about(canvas, cx);
                panes::explain(canvas, beside, &errand.name(), &about);
                hints.push(canvas.hint(Action::Confirm, "open"));
            }
            Entry::Heading(_) => {}
        }
        let inside = canvas.card(list, self.shelf.title(), Hue::Accent);
        self.menu.draw(canvas, inside, self.entries.len(), |index| {
            self.entries[index].line(inside.width.saturating_sub(2), theme, cx)
        });
        hints.extend([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        canvas.hints(hints);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        cx.follow_zoom(action, &self.camera);
        let before = self.menu.selected;
        let picked = self.menu.handle(input, action, self.entries.len());
        let is_picked = picked.is_some_and(|it| !self.entries[it.0].is_heading());
        let is_scrolled_up = matches!(input, Input::Mouse(Gesture::ScrollUp, _)) && before > 1;
        self.pass_heading(action == Some(Action::MenuUp) || is_scrolled_up);
        match &self.entries[self.menu.selected] {
            Entry::Map(source) => {
                let preview = Preview::kept_in(&mut self.preview, source, cx);
                match action {
                    _ if is_picked => return preview.play(cx),
                    Some(Action::MenuEdit) if self.shelf == Shelf::Maps => return preview.edit(cx),
                    Some(Action::Step(Dir::E)) => preview.turn(1, cx),
                    Some(Action::Step(Dir::W)) => preview.turn(-1, cx),
                    _ => {}
                }
            }
            Entry::Errand(errand) if is_picked => match errand.open(cx) {
                Ok(next) => return next,
                Err(error) => cx.notices.push(capitalised(&error.summary()) + "."),
            },
            Entry::Errand(errand) => errand.prepare(cx),
            Entry::Heading(_) => {}
        }
        Next::by_default(action)
    }

    /// Lists the maps afresh, since the editor may have saved one.
    fn resume(&mut self, cx: &mut Context) {
        cx.records.refresh();
        let earlier = std::mem::replace(&mut self.entries, self.shelf.entries(cx));
        let next = self.shelf.next_to_play(cx);
        let is_moved_on = std::mem::replace(&mut self.next_to_play, next) != next;
        let next = next.filter(|_| is_moved_on).map(|map| Entry::Map(MapSource::Bundled(map)));
        let wanted = next.as_ref().or(earlier.get(self.menu.selected));
        self.menu.selected = self.entries.iter().position(|it| Some(it) == wanted).unwrap_or(0);
        self.pass_heading(false);
        self.preview = None;
    }
}
