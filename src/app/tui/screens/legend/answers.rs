//! What the player has said on the legend screen so far.

use crate::map::read::Level;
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

/// Whether a glyph that is given this meaning takes it from any other.
pub(super) fn is_role(tile: Tile) -> bool {
    tile == Tile::Player || tile.terrain().is_exit()
}

impl Answers {
    pub fn new(given: Legend) -> Self {
        Self { given, reading: Legend::default(), chosen: Vec::new() }
    }

    pub fn were_given_before(&self) -> bool {
        !self.given.is_empty()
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

    /// The layers beneath the chosen glyphs.
    pub fn base(&self) -> Legend {
        let mut legend = self.given.clone();
        legend.overlay(&self.reading);
        legend
    }

    /// With every layer. `glyphs` are the level's own under the [`base`](Self::base), so the start
    /// and the exit of the file's other maps are left alone.
    pub fn legend(&self, glyphs: &[Meaning]) -> Legend {
        let mut legend = self.base();
        let mut glyphs = glyphs.to_vec();
        for (chosen, tile) in &self.chosen {
            let old = glyphs.iter().find(|it| it.glyph == *chosen).map(|it| it.tile);
            let holds_it = |it: &Meaning| is_role(*tile) && it.tile == *tile && it.glyph != *chosen;
            let held: usize = glyphs.iter().filter(|it| holds_it(it)).map(|it| it.count).sum();
            // The start and the exit change places, unless that would make several players.
            let left = old.filter(|&old| is_role(old) && old != *tile && held == 1);
            for it in &mut glyphs {
                if holds_it(it) {
                    it.tile = left.unwrap_or(Tile::FLOOR);
                    legend.define(&*it.glyph, it.tile);
                } else if it.glyph == *chosen {
                    it.tile = *tile;
                }
            }
            legend.define(chosen, *tile);
        }
        legend
    }
}

/// What a glyph of the level is taken for, and how many tiles have it.
#[derive(Clone)]
pub(super) struct Meaning {
    pub glyph: String,
    pub tile: Tile,
    count: usize,
}

pub(super) fn meanings(level: &Level) -> Vec<Meaning> {
    let present = level.glyphs.iter().filter(|it| it.count > 0);
    present.map(|it| Meaning { glyph: it.text.clone(), tile: it.tile, count: it.count }).collect()
}
