//! Putting drawings and labels on the cells of one large tile.

use ratatui_core::style::Modifier;

use super::art::{self, CLEAR, LETTER};
use super::raster::{Cell, Label, Layer, Pixel, Raster};
use crate::app::tui::theme::{Hue, Shading};
use crate::grid::{Dir, Pos};

pub(super) struct Stencil<'a> {
    pub raster: &'a mut Raster,
    /// The tile's top left cell.
    pub origin: Pos,
    pub rows: u16,
    pub is_ascii: bool,
    /// Chooses among the drawings of one name.
    pub variant: usize,
    pub is_mirrored: bool,
    /// The colour of a figure's bright parts, and of the cell that has its letter.
    pub accent: Option<Hue>,
}

impl Stencil<'_> {
    fn size(&self) -> (i32, i32) {
        (2 * i32::from(self.rows), self.rows.into())
    }

    /// From the tile's top left, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Pos> + use<> {
        let (columns, rows) = self.size();
        (0..rows).flat_map(move |y| (0..columns).map(move |x| Pos::new(x, y)))
    }

    pub fn change(&mut self, place: Pos, change: impl FnOnce(&mut Cell)) {
        let at = Pos::new(self.origin.x + place.x, self.origin.y + place.y);
        if let Some(cell) = self.raster.cell(at) {
            change(cell);
        }
    }

    pub fn fill(&mut self, pixel: Pixel) {
        for place in self.places() {
            self.change(place, |cell| cell.pixels = [pixel; 4]);
        }
    }

    /// Draws a picture, or in ASCII the lettering of that name. Returns the cell for its letter.
    pub fn draw(&mut self, name: &'static str, hue: Hue, layer: Layer) -> Option<Pos> {
        if self.is_ascii {
            let modifier = if layer > Layer::Fixture { Modifier::BOLD } else { Modifier::empty() };
            return self.print(name, Label::inked(hue, modifier));
        }
        let picture = art::picture(name, self.rows, self.variant)?;
        let mut letter = None;
        for (y, row) in (0..).zip(picture.rows()) {
            for (x, &symbol) in (0..).zip(row) {
                let Some(pixel) = self.pixel(symbol, hue, layer) else { continue };
                let x = if self.is_mirrored { picture.width() - 1 - x } else { x };
                self.raster.plot(self.origin, Pos::new(x, y), pixel);
                if symbol == LETTER {
                    letter.get_or_insert(Pos::new(x / 2, y / 2));
                }
            }
        }
        letter
    }

    /// `None` where a picture is clear.
    fn pixel(&self, symbol: char, hue: Hue, layer: Layer) -> Option<Pixel> {
        let shading = art::shading(symbol)?;
        let is_accent = symbol == LETTER || shading == Shading::Bright;
        Some(match self.accent.filter(|_| is_accent) {
            Some(hue) => Pixel { hue, shading: Shading::Plain, layer },
            None if layer == Layer::Fixture => Pixel { hue, shading: shading.muted(), layer },
            None => Pixel { hue, shading, layer },
        })
    }

    /// Prints lettering over what is there. Returns the cell for its letter.
    pub fn print(&mut self, name: &'static str, pen: Label) -> Option<Pos> {
        let lettering = art::lettering(name, self.rows, self.variant)?;
        for place in lettering.find(|&symbol| symbol != CLEAR && symbol != LETTER) {
            self.label(place, Label { symbol: lettering[place], ..pen });
        }
        lettering.find(|&symbol| symbol == LETTER).next()
    }

    pub fn label(&mut self, place: Pos, label: Label) {
        self.change(place, |cell| cell.label = Some(label));
    }

    /// A bold character on a paper of its own.
    pub fn chip(&mut self, place: Pos, symbol: char, ink: Hue, paper: Hue) {
        self.change(place, |cell| cell.pixels = [Pixel::backdrop(paper); 4]);
        self.label(place, Label { symbol, ..Label::inked(ink, Modifier::BOLD) });
    }

    /// In the middle of the tile.
    pub fn write(&mut self, text: &str, ink: Hue, modifier: Modifier) {
        let (columns, rows) = self.size();
        let left = (columns - text.chars().count() as i32) / 2;
        for (x, symbol) in (left..).zip(text.chars()) {
            self.label(
                Pos::new(x, (rows - 1) / 2),
                Label { symbol, ..Label::inked(ink, modifier) },
            );
        }
    }

    /// The cell toward `side` in which a chip would hide least, other than those that are `taken`.
    pub fn room(&mut self, side: Dir, taken: &[Pos]) -> Option<Pos> {
        let (columns, rows) = self.size();
        let (dx, dy) = side.offset();
        // Doubled, so that the middle of an even row is a whole number.
        let gap = |at: Pos| {
            (2 * at.x - (dx + 1) * (columns - 1)).abs()
                + 2 * (2 * at.y - (dy + 1) * (rows - 1)).abs()
        };
        self.places().filter(|place| !taken.contains(place)).min_by_key(|&place| {
            let mut hidden = 0;
            self.change(place, |cell| {
                hidden = cell.pixels.iter().filter(|it| it.layer > Layer::Scenery).count()
            });
            gap(place) + hidden as i32
        })
    }
}
