//! The two cards of a list's screen.

use ratatui_core::layout::Rect;

use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred, cut_right};

const LARGEST: (u16, u16) = (176, 54);
/// The list grows with the window, between these.
const LIST_WIDTH: (u16, u16) = (32, 42);
const PROSE_WIDTH: u16 = 64;

/// The list's card, and the one beside it.
pub(super) fn split(body: Rect) -> [Rect; 2] {
    let body = centred(body, LARGEST.0, LARGEST.1);
    let list = (body.width / 3).clamp(LIST_WIDTH.0, LIST_WIDTH.1);
    cut_right(body, body.width.saturating_sub(list))
}

/// Words, in the place of a map's preview.
pub(super) fn explain(canvas: &mut Canvas, area: Rect, title: &str, text: &str) {
    let inside = canvas.card(area, title, Hue::Accent);
    let lines = canvas.wrapped(text, inside.width.min(PROSE_WIDTH), Hue::Text);
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    canvas.lines(centred(inside, width as u16, lines.len() as u16), lines);
}
