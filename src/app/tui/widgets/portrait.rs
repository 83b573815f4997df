//! A few tiles as lines of text, for a page that scrolls.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::{Camera, Canvas, Square, Squares};
use crate::app::store::zoom::Zoom;
use crate::grid::Grid;

/// The squares side by side, each of so many `rows`.
pub(in crate::app::tui) fn portraits(
    canvas: &Canvas,
    squares: &[Square],
    rows: u16,
) -> Vec<Line<'static>> {
    let area = Rect::new(0, 0, squares.len() as u16 * 2 * rows, rows);
    let mut buffer = Buffer::empty(area);
    let mut camera = Camera::default();
    let zoom = Zoom::of_rows(rows);
    camera.frame(area, &Grid::filled(squares.len() as i32, 1, ()), None, zoom);
    let mut strip = Canvas::new(&mut buffer, canvas.theme, canvas.keys, zoom);
    Squares::new(&camera, |at| squares[at.x as usize].clone()).draw(&mut strip);
    let span = |cell: &Cell| Span::styled(cell.symbol().to_owned(), cell.style());
    buffer.content.chunks(area.width.into()).map(|row| row.iter().map(span).collect()).collect()
}
