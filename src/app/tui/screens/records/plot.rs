//! A bar for each past hunt, as tall as the floor that it came to.

use ratatui_core::text::{Line, Span};

use crate::app::store::scores::Score;
use crate::app::tui::theme::{Hue, Theme};
use crate::game::hunt::FLOORS;

const AXIS_WIDTH: u16 = 4;
const WIDEST_BAR: usize = 3;

/// Of as many of the latest `hunts` as fit. A row is one floor if there is the `height`, or else two.
pub(super) fn lines(hunts: &[Score], width: u16, height: u16, theme: Theme) -> Vec<Line<'static>> {
    let room = usize::from(width.saturating_sub(AXIS_WIDTH));
    let shown = &hunts[hunts.len().saturating_sub(room / 2)..];
    let bar_width = (room / shown.len().max(1)).saturating_sub(1).clamp(1, WIDEST_BAR);
    let floors_in_row = if u32::from(height) >= FLOORS { 1 } else { 2 };
    let line = |row: u32| {
        let top = row * floors_in_row;
        let bar = |hunt: &Score| -> Span<'static> {
            let cell = match top.saturating_sub(hunt.depth) {
                // A win is told by its cap too, for where there is no colour.
                _ if hunt.won && hunt.depth.div_ceil(floors_in_row) == row => "★",
                0 => "█",
                short if short < floors_in_row => "▄",
                _ => " ",
            };
            theme.span(cell.repeat(bar_width) + " ", if hunt.won { Hue::Good } else { Hue::Accent })
        };
        [theme.span(format!("{top:>2} │"), Hue::Dim)]
            .into_iter()
            .chain(shown.iter().map(bar))
            .collect()
    };
    (1..=FLOORS / floors_in_row).rev().map(line).collect()
}
