//! What differs between two frames, in pieces that can each be printed at one go.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Position;
use ratatui_core::style::Color;
use unicode_width::UnicodeWidthStr;

use super::cursor::SHORT_JUMP;
use super::pen::{Pen, is_blank};
use crate::sort;

/// Cells side by side that one pen suits. Only the last may be wide.
pub(super) struct Stroke<'a> {
    pub at: Position,
    pub cells: &'a [Cell],
    /// A pen that suits this cell suits them all.
    pub model: &'a Cell,
    /// The rest of its row.
    beyond: &'a [Cell],
}

/// Those that turn `shown`, or else a cleared screen, into `frame`, sorted by style.
pub(super) fn strokes<'a>(shown: Option<&Buffer>, frame: &'a Buffer) -> Vec<Stroke<'a>> {
    let is_due = shown.map_or_else(|| marked(frame), |shown| changes(shown, frame));
    let mut strokes = Vec::new();
    let mut next = 0;
    while let Some(first) = (next..is_due.len()).find(|&index| is_due[index]) {
        let at = Position::from(frame.pos_of(first));
        let rest_of_row = first..first + usize::from(frame.area.right() - at.x);
        let stroke = Stroke::longest(at, &frame.content[rest_of_row.clone()], &is_due[rest_of_row]);
        next = first + stroke.cells.len();
        strokes.push(stroke);
    }
    sort::by_key(&mut strokes, Stroke::rank);
    strokes
}

/// For each cell, whether it shows on a cleared screen.
fn marked(frame: &Buffer) -> Vec<bool> {
    let mut is_due = Vec::with_capacity(frame.content.len());
    let mut is_covered = false;
    for cell in &frame.content {
        is_due.push(!is_covered && (cell.bg != Color::Reset || !is_blank(cell)));
        is_covered = !is_covered && !is_narrow(cell);
    }
    is_due
}

/// For each cell, whether it looks different.
fn changes(shown: &Buffer, frame: &Buffer) -> Vec<bool> {
    let mut is_due = vec![false; frame.content.len()];
    for (x, y, new) in shown.diff(frame) {
        let old = &shown[(x, y)];
        // Half of a wide character is stored as a blank, and must still be wiped.
        let was_covered = x > 0 && !is_narrow(&shown[(x - 1, y)]);
        let looks_the_same = is_blank(old) && is_blank(new) && old.bg == new.bg;
        is_due[frame.index_of(x, y)] = was_covered || !looks_the_same;
    }
    is_due
}

impl<'a> Stroke<'a> {
    /// From the first of `cells`. A short gap between changes is printed again, which is cheaper
    /// than a jump over it.
    fn longest(at: Position, cells: &'a [Cell], is_due: &[bool]) -> Self {
        let mut model = &cells[0];
        let mut stroke = Self { at, cells: &cells[..1], model, beyond: &cells[1..] };
        let mut gap = 0;
        for (index, cell) in cells.iter().enumerate().skip(1) {
            // Blanks take the ink of whatever follows them.
            if is_blank(model) && Pen::of(cell).suits(model) {
                model = cell;
            }
            if gap >= SHORT_JUMP || !is_narrow(&cells[index - 1]) || !Pen::of(model).suits(cell) {
                break;
            }
            if is_due[index] {
                stroke = Self { at, cells: &cells[..=index], model, beyond: &cells[index + 1..] };
                gap = 0;
            } else {
                gap += cell.symbol().len();
            }
        }
        stroke
    }

    /// The blanks on each paper come last, since any ink will do for them.
    fn rank(&self) -> (u32, bool, u16, u32) {
        let number = |colour| match colour {
            Color::Indexed(index) => u32::from(index),
            Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
            _ => u32::MAX,
        };
        let cell = self.model;
        (number(cell.bg), is_blank(cell), cell.modifier.bits(), number(cell.fg))
    }

    /// Whether the rest of its row is blank, on the same paper.
    pub fn ends_its_row(&self) -> bool {
        self.beyond.iter().all(|cell| is_blank(cell) && cell.bg == self.model.bg)
    }

    pub fn ends_wide(&self) -> bool {
        self.cells.last().is_some_and(|cell| !is_narrow(cell))
    }
}

fn is_narrow(cell: &Cell) -> bool {
    cell.symbol().len() == 1 || cell.symbol().width() == 1
}
