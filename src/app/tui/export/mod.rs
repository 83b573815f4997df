//! The game's looks outside the game: a map in colour, and frames as text, SVG or an asciicast.

mod film;
mod svg;

use ratatui_core::buffer::{Buffer, Cell};
use unicode_width::UnicodeWidthStr;

pub(crate) use film::{Film, Framing};
pub(super) use svg::still;

use super::terminal::Pen;
use super::theme::{Abilities, Colours, Glyphs, Theme};
use super::widgets::tiles::Appearance;
use crate::app::store::settings::ThemeName;
use crate::grid::Pos;
use crate::map::Tile;

/// How many tiles fit across the terminal, if standard output is one that can show them in colour.
pub(crate) fn coloured_width() -> Option<u16> {
    // Without a terminal, crossterm would start `tput` to ask for a size.
    super::terminal::ensure_usable().ok()?;
    let Abilities { colours, glyphs, .. } = Abilities::of_environment();
    let is_able = glyphs == Glyphs::Unicode && matches!(colours, Colours::Indexed | Colours::True);
    is_able.then(|| (super::terminal::window_area().width / 2).max(1))
}

/// A tile as the game draws it, with its escape codes.
pub(crate) fn coloured_tile(tile: Tile, at: Pos) -> String {
    let theme = Theme::new(ThemeName::Dark, Colours::Indexed);
    let span = Appearance::of_tile(tile, at, theme).span(theme);
    let mut cell = Cell::EMPTY;
    cell.set_style(span.style);
    let pen = Pen::of(&cell);
    format!("{}{}{}", Pen::default().change_to(pen), span.content, pen.change_to(Pen::default()))
}

/// A frame without its colours.
pub(super) fn text(frame: &Buffer) -> String {
    let mut text = String::new();
    for row in frame.content.chunks(usize::from(frame.area.width).max(1)) {
        let mut line = String::new();
        let mut cells = row.iter();
        while let Some(cell) = cells.next() {
            line += cell.symbol();
            // A wide character covers the next cell.
            for _ in 1..cell.symbol().width() {
                cells.next();
            }
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}
