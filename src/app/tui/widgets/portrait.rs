//! A few tiles as lines of text, for a page that scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Camera, Canvas, Square, Squares};
use crate::app::store::zoom::Zoom;
use crate::grid::Grid;
use crate::map::Tile;

/// The tiles side by side, each of so many `rows`.
pub(in crate::app::tui) fn portraits(
    canvas: &Canvas,
    tiles: &[Tile],
    rows: u16,
) -> Vec<Line<'static>> {
    let area = Rect::new(0, 0, tiles.len() as u16 * 2 * rows, rows);
    let mut buffer = Buffer::empty(area);
    let mut camera = Camera::default();
    let zoom = Zoom::of_rows(rows);
    let map = Grid::from_fn(tiles.len() as i32, 1, |at| tiles[at.x as usize]);
    camera.frame(area, &map, None, zoom);
    Squares::new(&camera, |at| Square::of_tile(map[at])).draw(&mut Canvas::new(
        &mut buffer,
        canvas.theme,
        canvas.keys,
        zoom,
    ));
    let span = |cell: &ratatui::buffer::Cell| Span::styled(cell.symbol().to_owned(), cell.style());
    buffer.content.chunks(area.width.into()).map(|row| row.iter().map(span).collect()).collect()
}
