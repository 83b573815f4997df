//! From frames to the bytes that turn each into the next.

use std::io;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

pub(in crate::tui) struct Painter {
    area: Rect,
    /// `None` while the terminal may show anything.
    shown: Option<Buffer>,
}

impl Painter {
    pub fn new(area: Rect) -> Self {
        Self { area, shown: None }
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        let (mut frame, mut bytes) = (Buffer::empty(self.area), Vec::new());
        draw(&mut frame);
        let mut backend = CrosstermBackend::new(&mut bytes);
        if self.shown.is_none() {
            backend.clear()?;
        }
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(self.area));
        let mut changes = shown.diff(&frame);
        // A change of colour costs three times as many bytes as a move of the cursor.
        let index = |colour| if let Color::Indexed(index) = colour { Some(index) } else { None };
        changes.sort_by_key(|(.., cell)| (index(cell.bg), index(cell.fg), cell.modifier.bits()));
        if !changes.is_empty() {
            backend.draw(changes.into_iter())?;
        }
        self.shown = Some(frame);
        Ok(bytes)
    }
}
