//! Colours: what each is for, how light falls on it, and what this terminal can show of it.

mod abilities;
mod decor;
mod glyphs;
mod hue;
mod light;
mod rgb;

use ratatui_core::buffer::Cell;
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::Span;

pub(super) use abilities::{Abilities, Colours};
pub(super) use decor::{Bond, Decor};
pub(super) use glyphs::Glyphs;
pub(super) use hue::Hue;
pub(super) use light::{Light, Shading};
pub(super) use rgb::Rgb;

use crate::app::store::settings::ThemeName;
use light::Palette;

#[derive(Clone, Copy, Debug)]
pub(super) struct Theme {
    /// Which of a hue's shades to use, if any.
    column: Option<usize>,
    /// Such a terminal gets the monochrome look, with coloured ink for what matters most.
    has_eight_colours: bool,
    is_light: bool,
    glyphs: Glyphs,
    /// Whether to draw with letters and punctuation, and not with blocks.
    pub is_ascii: bool,
    pub has_true_colour: bool,
}

impl Theme {
    pub fn new(name: ThemeName, abilities: impl Into<Abilities>) -> Self {
        let Abilities { colours, glyphs, .. } = abilities.into();
        let glyphs = if name == ThemeName::Ascii { Glyphs::Ascii } else { glyphs };
        let column = match name {
            ThemeName::Dark | ThemeName::Ascii => Some(hue::DARK),
            ThemeName::Light => Some(hue::PALE),
            ThemeName::ColourBlind => Some(hue::COLOUR_BLIND),
            ThemeName::Monochrome => None,
        };
        let has_eight_colours = column.is_some() && colours == Colours::Eight;
        let column = column.filter(|_| matches!(colours, Colours::Indexed | Colours::True));
        let has_true_colour = column.is_some() && colours == Colours::True;
        Self {
            column,
            has_eight_colours,
            is_light: name == ThemeName::Light,
            glyphs,
            is_ascii: glyphs != Glyphs::Unicode,
            has_true_colour,
        }
    }

    pub fn has_colour(self) -> bool {
        self.column.is_some()
    }

    pub fn colour(self, hue: Hue) -> Color {
        self.lit(hue, Shading::Plain, Light::Day)
    }

    pub fn lit(self, hue: Hue, shading: Shading, light: Light) -> Color {
        let Some(column) = self.column else { return Color::Reset };
        Palette { column, has_true_colour: self.has_true_colour }.lit(hue, shading, light)
    }

    pub fn ink(self, hue: Hue) -> Style {
        let is_faint = !self.has_colour() && matches!(hue, Hue::Rule | Hue::Memory);
        let modifier = if is_faint { Modifier::DIM } else { Modifier::empty() };
        let basic =
            hue.basic_colour(self.is_light).filter(|_| self.has_eight_colours).map(Color::Indexed);
        Style::new().fg(basic.unwrap_or(self.colour(hue))).add_modifier(modifier)
    }

    pub fn paper(self, hue: Hue) -> Style {
        Style::new().bg(self.colour(hue))
    }

    /// Ink on a solid block, which stands out with or without colour.
    pub fn block(self, hue: Hue) -> Style {
        self.ink(hue).bg(self.colour(Hue::Paper)).reversed()
    }

    /// Makes cells that have been drawn fit for this terminal.
    pub fn adapt(self, cells: &mut [Cell]) {
        if self.is_ascii {
            for cell in cells.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let symbol = cell.symbol().chars().next();
                if let Some(stand_in) = symbol.and_then(|it| self.glyphs.stand_in(it)) {
                    cell.set_char(stand_in);
                }
            }
        }
        // Its inks are dark, and the terminal's own paper may be dark too.
        if self.has_eight_colours && self.is_light {
            for cell in cells {
                cell.bg = Color::Indexed(hue::WHITE);
                if cell.fg == Color::Reset {
                    cell.fg = Color::Indexed(hue::BLACK);
                }
            }
        }
    }

    pub fn span(self, text: impl Into<String>, hue: Hue) -> Span<'static> {
        Span::styled(text.into(), self.ink(hue))
    }

    pub fn strong(self, text: impl Into<String>, hue: Hue) -> Span<'static> {
        Span::styled(text.into(), self.ink(hue).bold())
    }
}
