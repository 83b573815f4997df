//! From frames to the bytes that turn each into the next.
//!
//! A move may write 300 bytes, and a change of both colours takes 21. Ratatui's backend goes in
//! reading order and sets both every time, so here the cells are sorted by style, and only what
//! differs is set.

use std::io;

use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::queue;
use crossterm::style::ResetColor;
use crossterm::terminal::{Clear, ClearType};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::pen::{Pen, is_blank};

/// Moving the cursor along a row takes at least this many bytes.
const SHORTEST_JUMP: usize = 4;

pub(in crate::app::tui) struct Painter {
    area: Rect,
    /// `None` while the terminal may show anything.
    shown: Option<Buffer>,
    pen: Pen,
    /// Where the cursor was left, unless something has been painted since.
    rest: Option<Position>,
}

impl Painter {
    pub fn new(area: Rect) -> Self {
        Self { area, shown: None, pen: Pen::default(), rest: None }
    }

    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        let mut frame = Buffer::empty(self.area);
        let mut bytes = Vec::new();
        draw(&mut frame);
        if self.shown.is_none() {
            queue!(bytes, ResetColor, Clear(ClearType::All))?;
        }
        let shown = self.shown.take().unwrap_or_else(|| Buffer::empty(self.area));
        let changes = changes(&shown, &frame);
        let mut is_due = vec![false; frame.content.len()];
        for &(x, y) in changes.iter() {
            is_due[frame.index_of(x, y)] = true;
        }

        let mut cursor = None;
        for (x, y) in changes {
            let first = frame.index_of(x, y);
            if !is_due[first] {
                continue;
            }
            match cursor.filter(|&(column, row)| row == y && column <= x) {
                Some((column, _)) if column == x => {}
                Some((column, _)) => queue!(bytes, MoveRight(x - column))?,
                None => queue!(bytes, MoveTo(x, y))?,
            }
            self.pen.suit(&frame.content[first], &mut bytes);
            let rest_of_row = first..first + usize::from(self.area.right() - x);
            let length = self.stroke(&frame.content[rest_of_row.clone()], &is_due[rest_of_row]);
            let stroke = &frame.content[first..first + length];
            for cell in stroke.iter() {
                bytes.extend(cell.symbol().as_bytes());
            }
            is_due[first..first + length].fill(false);
            // Terminals disagree on how far a wide character moves the cursor.
            cursor = is_narrow(&stroke[length - 1]).then_some((x + length as u16, y));
        }
        self.shown = Some(frame);
        self.rest.take_if(|_| !bytes.is_empty());
        Ok(bytes)
    }

    /// The cursor stays hidden, as it would cover the player. Screen readers follow it all the same.
    pub fn rest_cursor(&mut self, at: Option<Position>, bytes: &mut Vec<u8>) -> io::Result<()> {
        match at {
            Some(at) if self.rest.replace(at) != Some(at) => queue!(bytes, MoveTo(at.x, at.y)),
            _ => Ok(()),
        }
    }

    /// How many of `cells` to print at one go. A short gap between changes is printed again, which
    /// is cheaper than a jump over it.
    fn stroke(&self, cells: &[Cell], is_due: &[bool]) -> usize {
        let mut length = 1;
        let mut gap = 0;
        for (index, pair) in (1..).zip(cells.windows(2)) {
            if gap >= SHORTEST_JUMP || !is_narrow(&pair[0]) || !self.pen.suits(&pair[1]) {
                break;
            } else if is_due[index] {
                length = index + 1;
                gap = 0;
            } else {
                gap += pair[1].symbol().len();
            }
        }
        length
    }
}

/// The cells that look different, by style. The blanks of each background come last, since most
/// are printed along with a neighbour.
fn changes(shown: &Buffer, frame: &Buffer) -> Vec<(u16, u16)> {
    let mut changes = shown.diff(frame);
    changes.retain(|&(x, y, new)| {
        let old = &shown[(x, y)];
        // Half of a wide character is stored as a blank, and must still be wiped.
        let was_covered = x > 0 && !is_narrow(&shown[(x - 1, y)]);
        was_covered || !(is_blank(old) && is_blank(new) && old.bg == new.bg)
    });
    let rank = |colour| match colour {
        Color::Indexed(index) => u32::from(index),
        Color::Rgb(red, green, blue) => u32::from_be_bytes([1, red, green, blue]),
        _ => u32::MAX,
    };
    changes.sort_by_cached_key(|(.., cell)| {
        (rank(cell.bg), is_blank(cell), cell.modifier.bits(), rank(cell.fg))
    });
    changes.into_iter().map(|(x, y, _)| (x, y)).collect()
}

fn is_narrow(cell: &Cell) -> bool {
    cell.symbol().len() == 1 || cell.symbol().width() == 1
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::style::{Modifier, Style};

    use super::*;

    const AREA: Rect = Rect::new(0, 0, 12, 2);
    const TEXTS: [&str; 6] = [" ", "a", "a b", "· ·", "洞", "   "];

    fn colour(colour: Color) -> vt100::Color {
        if let Color::Indexed(index) = colour {
            vt100::Color::Idx(index)
        } else {
            vt100::Color::Default
        }
    }

    proptest! {
            #![proptest_config(crate::chance::seeded_cases(200))]

            #[test]
            fn a_terminal_shows_each_frame_as_it_was_drawn(
                frames in prop::collection::vec(prop::collection::vec((0..4u16, 0..2u16, 0..6usize, 0..12u8), 0..9), 1..6),
            ) {
                let mut painter = Painter::new(AREA);
    let mut terminal = vt100::Parser::default();
                for words in frames {
                    let mut frame = Buffer::empty(AREA);
                    for (place, y, text, look) in words {
                        let [ink, paper] = [look % 2 * 200, look / 2 % 2 * 9].map(Color::Indexed);
                        let modifier = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED][usize::from(look / 4)];
                        for x in 0..3 {
    frame[(3 * place + x, y)].reset();
    }
                        frame.set_string(3 * place, y, TEXTS[text], Style::new().fg(ink).bg(paper).add_modifier(modifier));
                    }
                    terminal.process(&painter.paint(|buffer| buffer.clone_from(&frame)).unwrap());
                    for at in AREA.positions() {
                        let drawn = &frame[at];
    let seen = terminal.screen().cell(at.y, at.x).unwrap();
                        if seen.is_wide_continuation() {
                            continue;
                        }
                        prop_assert_eq!(seen.contents().trim(), drawn.symbol().trim());
                        prop_assert_eq!(seen.bgcolor(), colour(drawn.bg));
                        prop_assert_eq!(seen.inverse(), drawn.modifier == Modifier::REVERSED);
                        if !is_blank(drawn) {
                            prop_assert_eq!((seen.fgcolor(), seen.bold()), (colour(drawn.fg), drawn.modifier == Modifier::BOLD));
                        }
                    }
                }
            }
        }
}
