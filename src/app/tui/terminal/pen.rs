//! The style that the terminal prints in, and the shortest code that changes it.

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier};

use super::code::Code;

/// Each with the numbers that start and end it. One number ends both bold and dim.
const MODIFIERS: [(Modifier, u16, u16); 4] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
];
/// The modifiers that show on a space.
const SHOWING: Modifier = Modifier::REVERSED.union(Modifier::UNDERLINED);
/// The first of the codes that set the foreground, and of those that set the background.
const INK: u16 = 30;
const PAPER: u16 = 40;

#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::app::tui) struct Pen {
    ink: Color,
    paper: Color,
    modifier: Modifier,
}

/// Whether a cell looks the same in any ink.
pub(super) fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.intersects(SHOWING)
}

impl Pen {
    pub fn of(cell: &Cell) -> Self {
        Self { ink: cell.fg, paper: cell.bg, modifier: cell.modifier }
    }

    /// Whether `cell` would come out right if it were printed now.
    pub fn suits(self, cell: &Cell) -> bool {
        self.suited_to(cell) == self
    }

    /// The pen that is most like this one and suits `cell`.
    pub fn suited_to(self, cell: &Cell) -> Self {
        if is_blank(cell) {
            Self { ink: self.ink, paper: cell.bg, modifier: self.modifier - SHOWING }
        } else {
            Self::of(cell)
        }
    }

    /// The escape code that changes this pen into `new`.
    pub fn change_to(self, new: Self) -> Code {
        if new == self {
            return Code::EMPTY;
        }
        let code = self.finish(Code::opened(), new);
        if new.modifier.contains(self.modifier) {
            return code;
        }
        // Where a modifier ends, it may be shorter to reset everything and start afresh.
        let mut reset = Code::opened();
        reset.push_number(0);
        code.or_shorter(Self::default().finish(reset, new))
    }

    /// Ends `code` with the numbers for what differs.
    fn finish(self, mut code: Code, new: Self) -> Code {
        let mut kept = self.modifier;
        for (modifier, _, end) in MODIFIERS {
            if kept.contains(modifier) && !new.modifier.contains(modifier) {
                code.push_number(end);
                for (ended, ..) in MODIFIERS.iter().filter(|it| it.2 == end) {
                    kept -= *ended;
                }
            }
        }
        for (modifier, start, _) in MODIFIERS {
            if new.modifier.contains(modifier) && !kept.contains(modifier) {
                code.push_number(start);
            }
        }
        if new.ink != self.ink {
            add_colour(&mut code, INK, new.ink);
        }
        if new.paper != self.paper {
            add_colour(&mut code, PAPER, new.paper);
        }
        code.push("m");
        code
    }
}

/// The first sixteen have codes of their own, which a terminal with no more colours understands.
fn add_colour(code: &mut Code, layer: u16, colour: Color) {
    let numbers: &[u16] = match colour {
        Color::Indexed(index @ ..8) => &[layer + u16::from(index)],
        Color::Indexed(index @ ..16) => &[layer + 60 + u16::from(index - 8)],
        Color::Indexed(index) => &[layer + 8, 5, index.into()],
        Color::Rgb(red, green, blue) => &[layer + 8, 2, red.into(), green.into(), blue.into()],
        _ => &[layer + 9],
    };
    for &number in numbers {
        code.push_number(number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_change_fits_in_a_code() {
        let white = Color::Rgb(255, 255, 255);
        let modifiers = || {
            (0..16).map(|bits| {
                let chosen = MODIFIERS.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
                chosen.map(|(_, it)| it.0).collect()
            })
        };
        for old in modifiers().map(|modifier| Pen { modifier, ..Pen::default() }) {
            for modifier in modifiers() {
                let code = old.change_to(Pen { ink: white, paper: white, modifier });
                assert!(code.as_str().ends_with("38;2;255;255;255;48;2;255;255;255m"), "{code}");
            }
        }
    }
}
