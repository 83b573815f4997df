//! From frames to the bytes that turn each into the next.
//!
//! A move may write 300 bytes, and a change of both colours takes 20. Ratatui's backend goes in
//! reading order and sets both every time. Here the changes go in the order that needs the fewest
//! codes, and only what differs is set.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};

use super::cursor::{ERASE_ROW, SHORT_JUMP, erase, jump};
use super::pen::{Pen, is_blank};
use super::stroke::{Stroke, strokes};

const RESET_AND_CLEAR: &str = "\x1b[0m\x1b[2J";
/// The search for a good order is quadratic, so more strokes than this go in the order of their styles.
const MOST_SEARCHED: usize = 32;

pub(in crate::app::tui) struct Painter {
    area: Rect,
    can_erase: bool,
    /// `None` while the terminal may show anything.
    shown: Option<Buffer>,
    /// The frame before that, whose memory the next can use.
    spare: Option<Buffer>,
    pen: Pen,
    /// `None` while it may be anywhere.
    cursor: Option<Position>,
}

impl Painter {
    pub fn new(area: Rect) -> Self {
        Self { area, can_erase: false, shown: None, spare: None, pen: Pen::default(), cursor: None }
    }

    /// Says whether the terminal erases in the pen's paper, so that blanks need not be printed.
    pub fn erasing(self, can_erase: bool) -> Self {
        Self { can_erase, ..self }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// `draw` may be given an old frame, and must cover it.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> Vec<u8> {
        let mut frame = self.spare.take().unwrap_or_else(|| Buffer::empty(self.area));
        draw(&mut frame);
        self.turn_into(frame).into_bytes()
    }

    /// The cursor stays hidden, as it would cover the player. Screen readers follow it all the same.
    pub fn rest_cursor(&mut self, at: Position, bytes: &mut Vec<u8>) {
        if self.cursor.replace(at) != Some(at) {
            bytes.extend(jump(None, at).as_str().bytes());
        }
    }

    fn turn_into(&mut self, frame: Buffer) -> String {
        let mut text = String::new();
        if self.shown.is_none() {
            text += RESET_AND_CLEAR;
        }
        let mut strokes = strokes(self.shown.as_ref(), &frame);
        if !strokes.is_empty() {
            // If another program has written to the terminal, that must not shift every later frame.
            self.cursor = None;
        }
        if strokes.len() <= MOST_SEARCHED {
            while let Some(index) = self.cheapest(&strokes) {
                self.print(&strokes.remove(index), &mut text);
            }
        } else {
            for stroke in &strokes {
                self.print(stroke, &mut text);
            }
        }
        self.spare = self.shown.replace(frame);
        text
    }

    /// The stroke that takes the fewest bytes to come to, with a pen that suits it.
    fn cheapest(&self, strokes: &[Stroke]) -> Option<usize> {
        let mut best = None;
        let mut fewest = usize::MAX;
        let mut pen = self.pen;
        let mut for_the_pen = 0;
        for (index, stroke) in strokes.iter().enumerate() {
            // Strokes of one style lie together.
            let suited = self.pen.suited_to(stroke.model);
            if suited != pen {
                pen = suited;
                for_the_pen = self.pen.change_to(pen).len();
            }
            if for_the_pen < fewest {
                let bytes = for_the_pen + jump(self.cursor, stroke.at).len();
                if bytes < fewest {
                    best = Some(index);
                    fewest = bytes;
                }
            }
        }
        best
    }

    fn print(&mut self, stroke: &Stroke, text: &mut String) {
        let pen = self.pen.suited_to(stroke.model);
        *text += jump(self.cursor, stroke.at).as_str();
        *text += self.pen.change_to(pen).as_str();
        self.pen = pen;
        let end = stroke.at.x + stroke.cells.len() as u16;
        let mut at = stroke.at;
        for run in stroke.cells.chunk_by(|a, b| is_blank(a) == is_blank(b)) {
            let after = Position { x: at.x + run.len() as u16, ..at };
            let erasable = if self.can_erase && is_blank(&run[0]) { run.len() } else { 0 };
            if after.x == end && erasable > SHORT_JUMP {
                let cells = erase(erasable as u16);
                *text += if stroke.ends_its_row() { ERASE_ROW } else { cells.as_str() };
                self.cursor = Some(at);
                return;
            }
            // To erase and then go on takes two codes.
            if erasable > 2 * SHORT_JUMP {
                *text += erase(erasable as u16).as_str();
                *text += jump(Some(at), after).as_str();
            } else {
                text.extend(run.iter().map(|cell| cell.symbol()));
            }
            at = after;
        }
        // Terminals disagree on where the cursor is after a wide character, and after the last column.
        self.cursor = (!stroke.ends_wide() && end < self.area.right()).then_some(at);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use ratatui_core::style::{Color, Modifier, Style};

    use super::*;

    /// Each row has four places, which are as wide as the longest of the texts.
    const PLACE: u16 = 3;
    const AREA: Rect = Rect::new(0, 0, 4 * PLACE, 12);
    const TEXTS: [&str; 6] = [" ", "a", "a b", "· ·", "洞", "   "];
    const MODIFIERS: [Modifier; 5] = [
        Modifier::empty(),
        Modifier::BOLD,
        Modifier::DIM,
        Modifier::UNDERLINED,
        Modifier::BOLD.union(Modifier::REVERSED),
    ];

    /// Its place, its row, and the indices of its text, its colours and its modifier.
    type Word = (u16, u16, usize, u8, usize);

    fn frame_of(paper: Color, words: &[Word]) -> Buffer {
        let mut frame = Buffer::empty(AREA);
        frame.set_style(AREA, Style::new().bg(paper));
        for &(place, y, text, colours, modifier) in words {
            let [ink, paper] = [colours % 2 * 200, colours / 2 * 9].map(Color::Indexed);
            for x in 0..PLACE {
                frame[(PLACE * place + x, y)].reset();
            }
            let style = Style::new().fg(ink).bg(paper).add_modifier(MODIFIERS[modifier]);
            frame.set_string(PLACE * place, y, TEXTS[text], style);
        }
        frame
    }

    fn assert_shows(screen: &vt100::Screen, frame: &Buffer) {
        let colour = |colour| match colour {
            Color::Indexed(index) => vt100::Color::Idx(index),
            _ => vt100::Color::Default,
        };
        for at in AREA.positions() {
            let drawn = &frame[at];
            let seen = screen.cell(at.y, at.x).unwrap();
            if seen.is_wide_continuation() {
                continue;
            }
            let has = |modifier| drawn.modifier.contains(modifier);
            assert_eq!(seen.contents().trim(), drawn.symbol().trim(), "{at}");
            assert_eq!(seen.bgcolor(), colour(drawn.bg), "{at}");
            assert_eq!(seen.inverse(), has(Modifier::REVERSED), "{at}");
            assert_eq!(seen.underline(), has(Modifier::UNDERLINED), "{at}");
            if !is_blank(drawn) {
                assert_eq!(seen.fgcolor(), colour(drawn.fg), "{at}");
                assert_eq!([seen.bold(), seen.dim()], [Modifier::BOLD, Modifier::DIM].map(has));
            }
        }
    }

    fn words() -> impl Strategy<Value = Vec<Word>> {
        vec((0..4u16, 0..AREA.height, 0..TEXTS.len(), 0..4u8, 0..MODIFIERS.len()), 0..40)
    }

    proptest! {
        #![proptest_config(crate::chance::seeded_cases(200))]

        #[test]
        fn a_terminal_shows_each_frame_as_it_was_drawn(
            frames in vec((0..2u8, words()), 1..6),
            can_erase: bool,
        ) {
            let mut painter = Painter::new(AREA).erasing(can_erase);
            let mut terminal = vt100::Parser::default();
            for (paper, words) in frames {
                let frame = frame_of(Color::Indexed(paper * 9), &words);
                terminal.process(&painter.paint(|buffer| buffer.clone_from(&frame)));
                assert_shows(terminal.screen(), &frame);
            }
        }
    }

    #[test]
    fn a_row_of_blanks_is_erased_only_on_a_terminal_that_can() {
        let wiped = |can_erase| {
            let mut painter = Painter::new(AREA).erasing(can_erase);
            painter.paint(|buffer| buffer.set_string(0, 0, "a long word", Style::new()));
            painter.paint(Buffer::reset)
        };
        assert_eq!(wiped(true), b"\x1b[1H\x1b[K");
        assert_eq!(wiped(false), b"\x1b[1H           ");
    }
}
