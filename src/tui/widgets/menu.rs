//! A list with one row selected, for the keys and the mouse.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::{Canvas, row};
use crate::store::bindings::Action;
use crate::tui::input::{Gesture, Input};
use crate::tui::theme::Hue;

#[derive(Default)]
pub(in crate::tui) struct Menu {
    pub selected: usize,
    top: usize,
    /// Where it was last drawn.
    area: Rect,
}

/// The row that was chosen, by Enter or by a click.
pub(in crate::tui) struct Picked(pub usize);

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// `action` is what the input means in `Scope::Menu`.
    pub fn handle(&mut self, input: &Input, action: Option<Action>, rows: usize) -> Option<Picked> {
        let last = rows.checked_sub(1)?;
        let (here, page) = (self.selected.min(last), usize::from(self.area.height));
        let pointed = |at: &Position| {
            self.area
                .contains(*at)
                .then(|| self.top + usize::from(at.y - self.area.y))
                .filter(|&it| it <= last)
        };
        let (selected, is_picked) = match (input, action) {
            (Input::Mouse(gesture @ (Gesture::Hover | Gesture::Click), at), _) => {
                (pointed(at)?, *gesture == Gesture::Click)
            }
            (Input::Mouse(Gesture::ScrollUp, _), _) => (here.saturating_sub(1), false),
            (Input::Mouse(Gesture::ScrollDown, _), _) => (here + 1, false),
            (_, Some(Action::Confirm)) => (here, true),
            (_, Some(Action::MenuUp)) => ((here + last) % rows, false),
            (_, Some(Action::MenuDown)) => ((here + 1) % rows, false),
            (_, Some(Action::MenuFirst)) => (0, false),
            (_, Some(Action::MenuLast)) => (last, false),
            (_, Some(Action::MenuPageUp)) => (here.saturating_sub(page), false),
            (_, Some(Action::MenuPageDown)) => (here + page, false),
            _ => return None,
        };
        self.selected = selected.min(last);
        is_picked.then_some(Picked(self.selected))
    }

    /// `line` makes a row by its index. Each is set in by two columns, for the pointer.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        rows: usize,
        line: impl Fn(usize) -> Line<'static>,
    ) {
        let height = usize::from(area.height.max(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(height), self.selected);
        self.top = self.top.min(rows.saturating_sub(height));
        self.area = area;
        for (offset, index) in (0..area.height).zip(self.top..rows) {
            let (mut line, is_selected) = (line(index), index == self.selected);
            let is_cut = (offset == 0 && index > 0, offset + 1 == area.height && index + 1 < rows);
            let pointer = match is_cut {
                _ if is_selected => canvas.theme.span("▸ ", Hue::Accent),
                (true, _) => canvas.theme.span("↑ ", Hue::Dim),
                (_, true) => canvas.theme.span("↓ ", Hue::Dim),
                _ => "  ".into(),
            };
            line.spans.insert(0, pointer);
            if is_selected {
                canvas.fill(row(area, offset), Hue::Floor(0));
            }
            canvas.render(row(area, offset), if is_selected { line.bold() } else { line });
        }
    }
}
