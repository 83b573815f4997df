//! A surface with four pixels to a cell, which becomes quadrant characters.

use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};

use super::Canvas;
use crate::app::tui::theme::{Hue, Light, Shading, Theme};
use crate::grid::{Grid, Pos};

/// By the bits of the index: top left, top right, bottom left, bottom right.
pub(in crate::app::tui) const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pixel {
    pub hue: Hue,
    pub shading: Shading,
    pub layer: Layer,
}

/// A cell has two colours, so where more meet, the upper layer keeps its outline.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    /// Without colour, it is blank.
    Backdrop,
    /// Without colour, it is faint.
    Scenery,
    /// What stands on the ground and is no creature. It is muted.
    Fixture,
    Object,
    Figure,
}

impl Pixel {
    pub const fn backdrop(hue: Hue) -> Self {
        Self { hue, shading: Shading::Plain, layer: Layer::Backdrop }
    }

    fn is_inked(self) -> bool {
        self.layer > Layer::Backdrop && self.shading != Shading::Hollow
    }
}

/// A character in place of a cell's pixels, which give it its paper.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Label {
    pub symbol: char,
    pub ink: Hue,
    pub shading: Shading,
    pub modifier: Modifier,
}

impl Label {
    /// With no symbol yet.
    pub fn inked(ink: Hue, modifier: Modifier) -> Self {
        Self { symbol: ' ', ink, shading: Shading::Plain, modifier }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    pub pixels: [Pixel; 4],
    pub label: Option<Label>,
    pub light: Light,
}

pub(super) struct Raster(Grid<Cell>);

impl Raster {
    pub fn new(columns: u16, rows: u16) -> Self {
        let blank =
            Cell { pixels: [Pixel::backdrop(Hue::Paper); 4], label: None, light: Light::Day };
        Self(Grid::filled(columns.into(), rows.into(), blank))
    }

    pub fn cell(&mut self, at: Pos) -> Option<&mut Cell> {
        self.0.contains(at).then(|| &mut self.0[at])
    }

    /// Sets the pixel at `offset` from the corner of the cell `origin`, and clears any label there.
    pub fn plot(&mut self, origin: Pos, offset: Pos, pixel: Pixel) {
        if let Some(cell) = self.cell(Pos::new(origin.x + offset.x / 2, origin.y + offset.y / 2)) {
            cell.pixels[(offset.x % 2 + offset.y % 2 * 2) as usize] = pixel;
            cell.label = None;
        }
    }

    pub fn show(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        for (y, row) in (i32::from(area.y)..).zip(self.0.rows()) {
            let mut x = i32::from(area.x);
            // Most cells are like the one before, and mixing colours is most of a frame's work.
            for run in row.chunk_by(|a, b| a == b) {
                let (symbol, style) =
                    if theme.has_colour() { run[0].in_colour(theme) } else { run[0].in_ink(theme) };
                for x in (x..).take(run.len()) {
                    canvas.put((x, y), symbol, style);
                }
                x += run.len() as i32;
            }
        }
    }
}

impl Cell {
    /// The commonest of the pixels that pass `test`.
    fn commonest(&self, test: impl Fn(Pixel) -> bool) -> Option<Pixel> {
        let count = |pixel: &Pixel| self.pixels.iter().filter(|it| *it == pixel).count();
        self.pixels.into_iter().filter(|&it| test(it)).max_by_key(count)
    }

    fn top_layer(&self) -> Layer {
        self.pixels.iter().map(|it| it.layer).max().unwrap_or(Layer::Backdrop)
    }

    fn quadrants(&self, is_set: impl Fn(Pixel) -> bool) -> char {
        QUADRANTS[(0..4).filter(|&bit| is_set(self.pixels[bit])).map(|bit| 1 << bit).sum::<usize>()]
    }

    fn in_colour(&self, theme: Theme) -> (char, Style) {
        let colour = |Pixel { hue, shading, .. }| theme.lit(hue, shading, self.light);
        let first = self.pixels[0];
        let top = self.top_layer();
        let (paper, ink) = if self.pixels == [first; 4] {
            (first, None)
        } else if let Some(behind) = self.commonest(|it| it.layer < top) {
            (behind, self.commonest(|it| it.layer == top))
        } else {
            let paper = self.commonest(|_| true).unwrap_or(first);
            (paper, self.commonest(|it| it != paper))
        };
        let style = Style::new().bg(colour(paper));
        match (self.label, ink) {
            (Some(Label { symbol, ink, shading, modifier }), _) => {
                (symbol, style.fg(theme.lit(ink, shading, self.light)).add_modifier(modifier))
            }
            (None, Some(ink)) => {
                let is_ink =
                    |it: Pixel| if paper.layer < top { it.layer == top } else { it == ink };
                (self.quadrants(is_ink), style.fg(colour(ink)))
            }
            (None, None) => (' ', style),
        }
    }

    fn in_ink(&self, theme: Theme) -> (char, Style) {
        let top = self.top_layer();
        let front = self.commonest(|it| it.layer == top).unwrap_or(self.pixels[0]);
        let solid = Style { fg: theme.ink(front.hue).fg, ..Style::new() };
        match self.label {
            Some(Label { symbol, ink, modifier, .. }) => {
                let style = theme.ink(ink).add_modifier(modifier);
                (symbol, if ink == Hue::Paper { style.patch(solid).reversed() } else { style })
            }
            None => match self.quadrants(|it| it.layer == top && it.is_inked()) {
                ' ' => (' ', Style::new()),
                // A wall is stippled, so that a figure beside it keeps its outline.
                '█' if top == Layer::Scenery => ('▒', theme.ink(self.pixels[0].hue)),
                symbol if top == Layer::Scenery => (symbol, Style::new().dim()),
                // With no colour at all, only its strength sets the player apart.
                symbol
                    if top == Layer::Figure
                        && front.hue != Hue::Player
                        && solid.fg == Some(Color::Reset) =>
                {
                    (symbol, solid.dim())
                }
                symbol => (symbol, solid),
            },
        }
    }
}
