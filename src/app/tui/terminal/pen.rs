//! The style that the terminal prints in, and the shortest code that changes it.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// Each with the numbers that start and end it. One number ends both bold and dim.
const MODIFIERS: [(Modifier, u8, u8); 4] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
];
/// The first of the codes that set the foreground, and of those that set the background.
const INK: u8 = 30;
const PAPER: u8 = 40;

#[derive(Default)]
pub(super) struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

/// Whether a cell looks the same in any ink.
pub(super) fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !marks_blanks(cell.modifier)
}

fn marks_blanks(modifier: Modifier) -> bool {
    modifier.intersects(Modifier::REVERSED | Modifier::UNDERLINED)
}

impl Pen {
    /// Whether `cell` would come out right if it were printed now.
    pub fn suits(&self, cell: &Cell) -> bool {
        let is_same = (cell.fg, cell.modifier) == (self.ink, self.modifier);
        cell.bg == self.paper && (is_same || (is_blank(cell) && !marks_blanks(self.modifier)))
    }

    /// Adds the code that makes it suit `cell`.
    pub fn suit(&mut self, cell: &Cell, bytes: &mut Vec<u8>) {
        if self.suits(cell) {
            return;
        }
        let mut new = Self { ink: cell.fg, paper: cell.bg, modifier: cell.modifier };
        if is_blank(cell) && !marks_blanks(self.modifier) {
            new = Self { paper: cell.bg, ..*self };
        }
        let dropped = MODIFIERS.iter().filter(|it| (self.modifier - new.modifier).contains(it.0));
        let ends: Vec<_> = dropped.map(|it| it.2).collect();
        let started = MODIFIERS.iter().filter(|(modifier, _, end)| {
            new.modifier.contains(*modifier)
                && (ends.contains(end) || !self.modifier.contains(*modifier))
        });
        let mut codes: Vec<_> =
            ends.iter().chain(started.map(|it| &it.1)).map(u8::to_string).collect();
        codes.extend((new.ink != self.ink).then(|| colour_code(INK, new.ink)));
        codes.extend((new.paper != self.paper).then(|| colour_code(PAPER, new.paper)));
        bytes.extend(format!("\x1b[{}m", codes.join(";")).bytes());
        *self = new;
    }
}

/// The first sixteen have codes of their own, which a terminal with no more colours understands.
fn colour_code(layer: u8, colour: Color) -> String {
    match colour {
        Color::Indexed(index @ ..8) => (layer + index).to_string(),
        Color::Indexed(index @ ..16) => (layer + 60 + (index - 8)).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", layer + 8),
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", layer + 8),
        _ => (layer + 9).to_string(),
    }
}
