//! Something to read, which scrolls if it must.

use ratatui_core::text::Line;

use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred, fold};

const WIDTH: u16 = 80;

/// They are made for each frame, since the window, the theme and the keys may change.
type Lines = Box<dyn Fn(&Canvas, &Context) -> Vec<Line<'static>>>;

pub(super) struct Page {
    title: &'static str,
    lines: Lines,
    width: u16,
    top: usize,
    height: usize,
}

impl Page {
    pub fn new(
        title: &'static str,
        lines: impl Fn(&Canvas, &Context) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { title, lines: Box::new(lines), width: WIDTH, top: 0, height: 0 }
    }

    /// In a window that has the room.
    pub fn widened(self, width: u16) -> Self {
        Self { width, ..self }
    }

    pub fn at_end(self) -> Self {
        Self { top: usize::MAX, ..self }
    }
}

impl Screen for Page {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let outer = if self.width <= canvas.area().width { self.width } else { WIDTH };
        let width = if canvas.is_plain() { u16::MAX } else { outer.min(canvas.area().width) - 4 };
        let lines: Vec<_> =
            (self.lines)(canvas, cx).into_iter().flat_map(|line| fold(line, width)).collect();
        let card = centred(canvas.body(), outer, lines.len().min(999) as u16 + 2);
        let inside = canvas.card(card, self.title, Hue::Accent);
        self.height = inside.height.into();
        let hidden = lines.len().saturating_sub(self.height);
        self.top = self.top.min(hidden);
        canvas.lines(inside, lines.into_iter().skip(self.top));
        let scroll = (hidden > 0).then(|| canvas.up_down("scroll"));
        canvas.hints(
            scroll
                .into_iter()
                .chain([canvas.hint(Action::Cancel, "close"), canvas.hint(Action::Quit, "quit")]),
        );
    }

    /// Any other key closes it, and is not played.
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let page = self.height as isize;
        let rows = match (input, cx.action(Scope::Menu, input)) {
            (Input::Mouse(Gesture::ScrollUp, _), _) => -3,
            (Input::Mouse(Gesture::ScrollDown, _), _) => 3,
            (_, Some(Action::MenuUp)) => -1,
            (_, Some(Action::MenuDown)) => 1,
            (_, Some(Action::MenuPageUp)) => -page,
            (_, Some(Action::MenuPageDown)) => page,
            (_, Some(Action::MenuFirst)) => isize::MIN,
            (_, Some(Action::MenuLast)) => isize::MAX,
            (_, Some(Action::Quit)) => return Next::Quit,
            _ if input.is_press() => return Next::Back,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
        Next::Stay
    }
}
