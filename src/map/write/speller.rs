//! Choosing a glyph for each tile, and making up a legend for the tiles that have none.

use std::collections::{BTreeMap, BTreeSet};

use crate::map::glyphs::standard_tile;
use crate::map::{Header, Legend, Tile};

pub(super) struct Speller {
    by_case: bool,
    chosen: BTreeMap<Tile, char>,
    /// Glyphs that a new entry of the legend must leave alone.
    taken: BTreeSet<char>,
    /// Standard glyphs that have been given another meaning.
    lost: BTreeSet<char>,
    added: Legend,
}

impl Speller {
    pub fn new(header: &Header) -> Self {
        let (chosen, taken, lost, added) = Default::default();
        Self { by_case: header.is_by_case(), chosen, taken, lost, added }
    }

    /// Tells it what a glyph means in the file. The first glyph for each tile is the one it uses.
    pub fn learn(&mut self, glyph: char, tile: Tile) {
        self.chosen.entry(tile).or_insert(glyph);
        self.taken.insert(glyph);
        if standard_tile(glyph, self.by_case) != Some(tile) {
            self.lost.insert(glyph);
        }
    }

    /// Keeps a standard glyph from being used.
    pub fn shun(&mut self, glyph: char) {
        self.lost.insert(glyph);
    }

    /// Keeps glyphs out of the new legend.
    pub fn avoid(&mut self, glyphs: impl Iterator<Item = char>) {
        for glyph in glyphs {
            self.taken.insert(glyph);
        }
    }

    pub fn glyph(&mut self, tile: Tile) -> char {
        let standard = || {
            let means_it = |it: &char| {
                standard_tile(*it, self.by_case) == Some(tile) && !self.lost.contains(it)
            };
            [tile.glyph(), tile.glyph().to_ascii_uppercase()].into_iter().find(means_it)
        };
        self.chosen.get(&tile).copied().or_else(standard).unwrap_or_else(|| self.define(tile))
    }

    /// Puts a tile in the legend, so that its glyph means it wherever it stands.
    pub fn define(&mut self, tile: Tile) -> char {
        if let Some(&glyph) =
            self.chosen.get(&tile).filter(|&&it| self.added.of_glyph(it).is_some())
        {
            return glyph;
        }
        let is_free = |glyph: &char| {
            !self.taken.contains(glyph)
                && standard_tile(*glyph, self.by_case).is_none_or(|it| it == tile)
        };
        let mut glyphs = [tile.glyph()].into_iter().chain('1'..='9').chain('A'..='Z').chain('À'..);
        let glyph = glyphs.find(is_free).expect("no file has every letter of Unicode");
        self.added.define(glyph, tile);
        self.taken.insert(glyph);
        self.chosen.insert(tile, glyph);
        glyph
    }

    /// The line that the header must gain, if any.
    pub fn legend_line(&self) -> Option<String> {
        (!self.added.is_empty()).then(|| format!("legend: {}", self.added))
    }
}
