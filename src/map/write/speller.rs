//! Choosing a glyph for each tile, and making up a legend for the tiles that have none.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Kind;
use crate::map::glyphs::{lettered_monster, plain, standard_tile};
use crate::map::{Draft, Legend, Tile};

pub(super) struct Speller {
    by_case: bool,
    /// Whether the player is written `@`. If not, a lone `P` or `S` would be taken for the start.
    pub has_at: bool,
    /// All that is in force at this map, with what has been added.
    pub legend: Legend,
    added: Legend,
    chosen: BTreeMap<Tile, char>,
    /// Glyphs that a new entry of the legend must leave alone.
    taken: BTreeSet<char>,
}

impl Speller {
    pub fn new(draft: &Draft, legend: Legend) -> Self {
        let moves_player = |(symbol, tile)| (symbol == "@") != (tile == Tile::Player);
        Self {
            by_case: draft.header.is_by_case(),
            has_at: draft.tiles.cells().contains(&Tile::Player)
                && !legend.entries().any(moves_player),
            legend,
            added: Legend::default(),
            chosen: BTreeMap::new(),
            taken: BTreeSet::new(),
        }
    }

    /// What a glyph means below `grid:`, if anything. A `+` is a door until [`settle_pluses`] has seen it.
    ///
    /// [`settle_pluses`]: super::spelling::settle_pluses
    pub fn meaning(&self, glyph: char) -> Option<Tile> {
        let stranger = || lettered_monster(Kind::Mastiff, glyph, self.by_case);
        match self.legend.of_glyph(glyph) {
            None if !self.has_at && "PS".contains(plain(glyph)) => None,
            None => standard_tile(glyph, self.by_case).or(glyph.is_alphabetic().then(stranger)),
            named => named,
        }
    }

    /// The first glyph that is offered for a tile is the one that it gets.
    pub fn offer(&mut self, glyph: char, tile: Tile) {
        self.chosen.entry(tile).or_insert(glyph);
    }

    pub fn shun(&mut self, glyph: char) {
        self.chosen.retain(|_, it| *it != glyph);
    }

    /// Keeps glyphs out of the new legend.
    pub fn avoid(&mut self, glyphs: &BTreeSet<char>) {
        self.taken.extend(glyphs);
    }

    pub fn glyph(&mut self, tile: Tile) -> char {
        if let Some(&glyph) = self.chosen.get(&tile) {
            return glyph;
        }
        let is_standard = |&glyph: &char| {
            standard_tile(glyph, self.by_case) == Some(tile) && self.meaning(glyph) == Some(tile)
        };
        let standard =
            [tile.glyph(), tile.glyph().to_ascii_uppercase()].into_iter().find(is_standard);
        let glyph = standard.unwrap_or_else(|| self.named_glyph(tile));
        self.chosen.insert(tile, glyph);
        glyph
    }

    /// A glyph that the legend gives this meaning, and so has it wherever it stands.
    pub fn named_glyph(&mut self, tile: Tile) -> char {
        let named = self.legend.entries().filter(|it| it.1 == tile);
        if let Some(glyph) =
            named.filter_map(|it| it.0.parse().ok()).find(|&it| !" -".contains(plain(it)))
        {
            return glyph;
        }
        let is_free = |glyph: &char| {
            !self.taken.contains(glyph)
                && self.legend.of_glyph(*glyph).is_none()
                && standard_tile(*glyph, self.by_case).is_none_or(|it| it == tile)
        };
        // With a `P`, a map could look like one of Pac-Man's.
        let spare = ('1'..='9').chain('A'..='O').chain('Q'..='Z').chain('À'..);
        let glyph = [tile.glyph()].into_iter().chain(spare).find(is_free);
        let glyph = glyph.expect("no file has every letter of Unicode");
        self.define(glyph, tile);
        glyph
    }

    pub fn define(&mut self, glyph: char, tile: Tile) {
        self.added.define(glyph, tile);
        self.legend.define(glyph, tile);
    }

    /// The line that the header must gain, if any.
    pub fn legend_line(&self) -> Option<String> {
        (!self.added.is_empty()).then(|| format!("legend: {}", self.added))
    }
}
