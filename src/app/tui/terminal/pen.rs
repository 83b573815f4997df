//! The style that the terminal prints in, and the shortest code that changes it.

use std::fmt::Write;

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier};

/// Each with the numbers that start and end it. One number ends both bold and dim.
const MODIFIERS: [(Modifier, u8, u8); 4] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
];
/// The modifiers that show on a space.
const SHOWING: Modifier = Modifier::REVERSED.union(Modifier::UNDERLINED);
/// The first of the codes that set the foreground, and of those that set the background.
const INK: u8 = 30;
const PAPER: u8 = 40;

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
    pub fn change_to(self, new: Self) -> String {
        if new == self {
            return String::new();
        }
        let mut numbers = self.numbers_to(new);
        // Where a modifier ends, it may be shorter to reset everything and start afresh.
        if !new.modifier.contains(self.modifier) {
            let afresh = format!("0;{}", Self::default().numbers_to(new));
            numbers = std::cmp::min_by_key(numbers, afresh, String::len);
        }
        format!("\x1b[{}m", numbers.trim_end_matches(';'))
    }

    /// For what differs, each with a semicolon after it.
    fn numbers_to(self, new: Self) -> String {
        let mut numbers = String::new();
        let mut kept = self.modifier;
        for (modifier, _, end) in MODIFIERS {
            if kept.contains(modifier) && !new.modifier.contains(modifier) {
                _ = write!(numbers, "{end};");
                for (ended, ..) in MODIFIERS.iter().filter(|it| it.2 == end) {
                    kept -= *ended;
                }
            }
        }
        for (modifier, start, _) in MODIFIERS {
            if new.modifier.contains(modifier) && !kept.contains(modifier) {
                _ = write!(numbers, "{start};");
            }
        }
        if new.ink != self.ink {
            add_colour(&mut numbers, INK, new.ink);
        }
        if new.paper != self.paper {
            add_colour(&mut numbers, PAPER, new.paper);
        }
        numbers
    }
}

/// The first sixteen have codes of their own, which a terminal with no more colours understands.
fn add_colour(numbers: &mut String, layer: u8, colour: Color) {
    _ = match colour {
        Color::Indexed(index @ ..8) => write!(numbers, "{};", layer + index),
        Color::Indexed(index @ ..16) => write!(numbers, "{};", layer + 60 + (index - 8)),
        Color::Indexed(index) => write!(numbers, "{};5;{index};", layer + 8),
        Color::Rgb(red, green, blue) => write!(numbers, "{};2;{red};{green};{blue};", layer + 8),
        _ => write!(numbers, "{};", layer + 9),
    };
}
