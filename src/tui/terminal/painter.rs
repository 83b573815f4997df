//! From frames to the bytes that turn each into the next.
//!
//! A move may write 300 bytes, and a change of both colours takes 21. Ratatui's backend goes in
//! reading order and sets both every time, so here the cells are sorted by style, and only what
//! differs is set.

use std::io;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, Print, ResetColor};
use crossterm::style::{SetAttribute, SetBackgroundColor, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

pub(in crate::tui) struct Painter {
    area: Rect,
    /// `None` while the terminal may show anything.
    shown: Option<Buffer>,
    /// Has the style that the terminal would print in.
    pen: Cell,
}

impl Painter {
    pub fn new(area: Rect) -> Self {
        Self { area, shown: None, pen: Cell::EMPTY }
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        let (mut frame, mut bytes) = (Buffer::empty(self.area), Vec::new());
        draw(&mut frame);
        if self.shown.is_none() {
            queue!(bytes, ResetColor, Clear(ClearType::All))?;
        }
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(self.area));
        let mut changes = shown.diff(&frame);
        let index = |colour| if let Color::Indexed(index) = colour { Some(index) } else { None };
        changes.sort_by_key(|(.., cell)| (index(cell.bg), cell.modifier.bits(), index(cell.fg)));
        let mut cursor = None;
        for (x, y, cell) in changes {
            match cursor.filter(|&(column, row)| row == y && column <= x) {
                Some((column, _)) if column == x => {}
                Some((column, _)) => queue!(bytes, MoveRight(x - column))?,
                None => queue!(bytes, MoveTo(x, y))?,
            }
            // A blank prints in whatever ink is in hand.
            let is_blank =
                |it: &Cell| !it.modifier.contains(Modifier::REVERSED) && cell.symbol() == " ";
            if !(is_blank(cell) && is_blank(&self.pen) && cell.bg == self.pen.bg) {
                self.take_style(cell, &mut bytes)?;
            }
            queue!(bytes, Print(cell.symbol()))?;
            // Terminals disagree on how far a wide character moves the cursor.
            cursor = (cell.symbol().width() == 1).then_some((x + 1, y));
        }
        self.shown = Some(frame);
        Ok(bytes)
    }

    fn take_style(&mut self, cell: &Cell, bytes: &mut Vec<u8>) -> io::Result<()> {
        let intensity = Modifier::BOLD | Modifier::DIM;
        let pen = std::mem::replace(&mut self.pen, cell.clone());
        let dropped = pen.modifier - cell.modifier;
        // One code ends both bold and dim.
        let kept =
            if dropped.intersects(intensity) { pen.modifier - intensity } else { pen.modifier };
        let added = cell.modifier - kept;
        let attributes = [
            (dropped.intersects(intensity), Attribute::NormalIntensity),
            (dropped.contains(Modifier::REVERSED), Attribute::NoReverse),
            (added.contains(Modifier::BOLD), Attribute::Bold),
            (added.contains(Modifier::DIM), Attribute::Dim),
            (added.contains(Modifier::REVERSED), Attribute::Reverse),
        ];
        for (_, attribute) in attributes.into_iter().filter(|&(is_needed, _)| is_needed) {
            queue!(bytes, SetAttribute(attribute))?;
        }
        if pen.fg != cell.fg {
            queue!(bytes, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        if pen.bg != cell.bg {
            queue!(bytes, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        Ok(())
    }
}
