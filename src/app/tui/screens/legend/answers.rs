//! What the player has said on the legend screen so far.

use crate::map::{Legend, Tile};

/// Kept in layers, so that a meaning which is tried and left again leaves no trace.
pub(super) struct Answers {
    /// From earlier visits, and from the command line.
    given: Legend,
    /// A reading of the whole map that takes the place of the first guess.
    pub reading: Legend,
    /// One glyph at a time, the latest last.
    chosen: Vec<(String, Tile)>,
}

impl Answers {
    pub fn new(given: Legend) -> Self {
        Self { given, reading: Legend::default(), chosen: Vec::new() }
    }

    pub fn choose(&mut self, glyph: &str, tile: Tile) {
        self.chosen.retain(|it| it.0 != glyph);
        self.chosen.push((glyph.into(), tile));
    }

    pub fn take_back(&mut self, glyph: &str) {
        self.chosen.retain(|it| it.0 != glyph);
        self.given.forget(glyph);
        self.reading.forget(glyph);
    }

    /// `is_present` leaves the start and the exit of the file's other maps alone.
    pub fn legend(&self, is_present: impl Fn(&str) -> bool) -> Legend {
        let mut legend = self.given.clone();
        legend.overlay(&self.reading);
        for (glyph, tile) in &self.chosen {
            if *tile == Tile::Player || tile.terrain().is_exit() {
                let holders = legend.entries().filter(|it| it.1 == *tile && is_present(it.0));
                let former: Legend = holders.map(|it| (it.0.into(), Tile::FLOOR)).collect();
                legend.overlay(&former);
            }
            legend.define(glyph, *tile);
        }
        legend
    }
}
