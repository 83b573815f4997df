//! Something to read, which scrolls if it must.

use ratatui::text::Line;

use super::{Next, Screen};
use crate::store::bindings::{Action, Scope};
use crate::tui::context::Context;
use crate::tui::input::{Gesture, Input};
use crate::tui::theme::Hue;
use crate::tui::widgets::{Easel, centred, fold};

const WIDTH: u16 = 80;

pub(super) struct Page<F> {
    title: &'static str,
    lines: F,
    top: usize,
    height: usize,
}

impl<F: Fn(&Easel, &Context) -> Vec<Line<'static>>> Page<F> {
    pub fn new(title: &'static str, lines: F) -> Self {
        Self { title, lines, top: 0, height: 0 }
    }

    pub fn at_end(self) -> Self {
        Self { top: usize::MAX, ..self }
    }
}

impl<F: Fn(&Easel, &Context) -> Vec<Line<'static>>> Screen for Page<F> {
    fn draw(&mut self, easel: &mut Easel, cx: &Context) {
        let width = WIDTH.min(easel.area().width) - 4;
        let lines: Vec<_> =
            (self.lines)(easel, cx).into_iter().flat_map(|line| fold(line, width)).collect();
        let card = centred(easel.body(), WIDTH, lines.len().min(999) as u16 + 2);
        let inside = easel.card(card, self.title, Hue::Accent);
        self.height = inside.height.into();
        let hidden = lines.len().saturating_sub(self.height);
        self.top = self.top.min(hidden);
        easel.lines(inside, lines.into_iter().skip(self.top));
        let scroll = (hidden > 0).then(|| easel.up_down("scroll"));
        easel.hints(scroll.into_iter().chain([easel.hint(Action::Cancel, "close")]));
    }

    /// Any other key closes it, and is not played.
    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let page = self.height as isize;
        let rows = match (input, cx.action(Scope::Game, input)) {
            (Input::Mouse(Gesture::ScrollUp, _), _) => -3,
            (Input::Mouse(Gesture::ScrollDown, _), _) => 3,
            (_, Some(Action::North)) => -1,
            (_, Some(Action::South)) => 1,
            (_, Some(Action::NorthEast)) => -page,
            (_, Some(Action::SouthEast)) => page,
            (_, Some(Action::NorthWest)) => isize::MIN,
            (_, Some(Action::SouthWest)) => isize::MAX,
            _ if input.is_press() => return Next::Back,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
        Next::Stay
    }
}
