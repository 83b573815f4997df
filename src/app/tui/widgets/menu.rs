//! A list with one row selected, for the keys and the mouse.

use ratatui_core::layout::{Position, Rect};
use ratatui_core::text::Line;

use super::{Canvas, cut_right, row};
use crate::app::input::bindings::Action;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::speech::{Script, cells, spoken};
use crate::app::tui::theme::Hue;

/// In words, a menu of no more rows than this names them all as it opens.
const MOST_NAMED: usize = 12;
const POINTER_WIDTH: u16 = 2;

#[derive(Default)]
pub(in crate::app::tui) struct Menu {
    pub selected: usize,
    /// The first row in view.
    top: usize,
    /// Where it was last drawn.
    area: Rect,
}

/// The row that was chosen, by Enter or by a click.
pub(in crate::app::tui) struct Picked(pub usize);

impl Menu {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Scrolls up to `row` if it is out of view, as the heading over the selected row may be.
    pub fn reveal(&mut self, row: usize) {
        self.top = self.top.min(row);
    }

    /// `action` is what the input means in `Scope::Menu`.
    pub fn handle(&mut self, input: &Input, action: Option<Action>, rows: usize) -> Option<Picked> {
        let last = rows.checked_sub(1)?;
        let here = self.selected.min(last);
        let page = usize::from(self.area.height);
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
        self.draw_rows(canvas, area, rows, &line);
    }

    /// Not generic, so that it is compiled once for all menus.
    fn draw_rows(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        rows: usize,
        line: &dyn Fn(usize) -> Line<'static>,
    ) {
        if let Some(script) = &mut canvas.script {
            self.tell(script, rows, line);
        }
        let theme = canvas.theme;
        let chosen = self.selected.min(rows.saturating_sub(1));
        self.area = area;
        self.scroll_to(chosen, rows);
        for (offset, index) in (0..area.height).zip(self.top..rows) {
            let place = row(area, offset);
            let [pointer, text] = cut_right(place, area.width.saturating_sub(POINTER_WIDTH));
            // Laid over the row, the highlight would take the colour out of a tile in it.
            if index == chosen {
                canvas.restyle(place, theme.paper(Hue::Selection).bold());
                canvas.render(pointer, theme.span("▸ ", Hue::Accent));
            }
            canvas.render(text, line(index));
        }
        self.mark_cut_ends(canvas, rows);
        let cursor = row(area, (chosen - self.top) as u16).as_position();
        canvas.cursor = area.contains(cursor).then_some(cursor);
    }

    /// As little as brings the `chosen` row into view, and leaves no gap at the foot.
    fn scroll_to(&mut self, chosen: usize, rows: usize) {
        let height = usize::from(self.area.height).max(1);
        let top = self.top.min(rows.saturating_sub(height));
        self.top = top.clamp(chosen.saturating_sub(height - 1), chosen);
    }

    fn tell(&self, script: &mut Script, rows: usize, line: &dyn Fn(usize) -> Line<'static>) {
        script.begin_menu();
        let Some(last) = rows.checked_sub(1) else { return };
        if (2..=MOST_NAMED).contains(&rows) {
            let names = (0..rows).filter_map(|index| cells(&line(index)).into_iter().next());
            script.text(format!("Choices: {}.", Vec::from_iter(names).join(", ")));
        }
        let chosen = self.selected.min(last);
        let text = spoken(&line(chosen));
        script.text(format!("{}. {} of {rows}.", text.trim_end_matches('.'), chosen + 1));
    }

    fn mark_cut_ends(&self, canvas: &mut Canvas, rows: usize) {
        let foot = self.area.height.saturating_sub(1);
        let ends = [(0, "↑", self.top > 0), (foot, "↓", self.top + usize::from(foot) + 1 < rows)];
        for (offset, arrow, is_cut) in ends {
            if is_cut && self.top + usize::from(offset) != self.selected {
                canvas.render(row(self.area, offset), canvas.theme.span(arrow, Hue::Dim));
            }
        }
    }
}
