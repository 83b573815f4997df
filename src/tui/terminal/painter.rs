//! From frames to the bytes that turn each into the next.
//!
//! A move may write 300 bytes, and a change of both colours takes 21. Ratatui's backend goes in
//! reading order and sets both every time, so here the cells are sorted by style, and only what
//! differs is set.

use std::io;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::{Attribute, Colors, Print, ResetColor, SetAttribute, SetColors};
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
        let rank = |colour| match colour {
            Color::Indexed(index) => u32::from(index),
            Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
            _ => u32::MAX,
        };
        changes
            .sort_by_cached_key(|(.., cell)| (rank(cell.bg), cell.modifier.bits(), rank(cell.fg)));
        let mut cursor = None;
        for (x, y, cell) in changes {
            match cursor.filter(|&(column, row)| row == y && column <= x) {
                Some((column, _)) if column == x => {}
                Some((column, _)) => queue!(bytes, MoveRight(x - column))?,
                None => queue!(bytes, MoveTo(x, y))?,
            }
            // A blank prints in whatever ink is in hand.
            let is_blank = |it: &Cell| {
                !it.modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
                    && cell.symbol() == " "
            };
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
            (dropped.contains(Modifier::UNDERLINED), Attribute::NoUnderline),
            (added.contains(Modifier::UNDERLINED), Attribute::Underlined),
            (added.contains(Modifier::BOLD), Attribute::Bold),
            (added.contains(Modifier::DIM), Attribute::Dim),
            (added.contains(Modifier::REVERSED), Attribute::Reverse),
        ];
        for (_, attribute) in attributes.into_iter().filter(|&(is_needed, _)| is_needed) {
            queue!(bytes, SetAttribute(attribute))?;
        }
        let changed = |old, new: Color| (old != new).then(|| new.into_crossterm());
        queue!(
            bytes,
            SetColors(Colors {
                foreground: changed(pen.fg, cell.fg),
                background: changed(pen.bg, cell.bg)
            })
        )?;
        Ok(())
    }
}
