//! The formats of maps, and what a row of their table can say.

use super::Fault;
use super::lines::Line;
use super::section::Section;
use crate::map::Tile;
use crate::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    Typed,
    Guessed,
    Movingai,
    Pacman,
    Sokoban,
    Maze,
    StartGoal,
    SoLong,
    Cub3d,
    BoulderDash,
    Crawl,
    Nethack,
    Angband,
    Spreadsheet,
    FrozenLake,
}

pub(super) struct Dialect {
    pub format: Format,
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    pub glyphs: &'static [(&'static str, Tile)],
    /// Marks of which the first that is found is the start. The others are floor.
    pub starts: &'static str,
    pub others: Others,
    pub blank: Blank,
    /// Whether its files mix maps with set pieces, such as one statue, that have no floor.
    pub has_set_pieces: bool,
}

impl Dialect {
    pub fn listed(&self, glyph: char) -> Option<Tile> {
        let listed = self.glyphs.iter().find(|(glyphs, _)| glyphs.contains(glyph));
        listed.map(|&(_, tile)| tile).or(self.starts.contains(glyph).then_some(Tile::FLOOR))
    }

    /// Takes out the set pieces, which no one could play.
    pub fn drop_set_pieces(&self, sections: &mut Vec<Section>) {
        let is_solid = |glyph| {
            glyph == ' ' || self.listed(glyph).is_some_and(|it| !it.terrain().is_walkable())
        };
        let has_floor = |it: &Section| it.rows.iter().any(|row| !row.text.chars().all(is_solid));
        if !self.has_set_pieces || !sections.iter().any(has_floor) {
            return;
        }
        let dropped: Vec<_> = sections.extract_if(.., |it| !has_floor(it)).collect();
        if let Some(first) = dropped.first() {
            let pieces = count(dropped.len(), "piece");
            let line = first.rows[0].line;
            sections[0]
                .notes
                .push(format!("what has no floor is left out: {pieces}, the first at line {line}"));
        }
    }
}

/// A way to lay a file out, by which its format is known. Any other file is laid out as typed maps are.
pub(super) struct Layout {
    pub format: Format,
    pub recognises: fn(&[Line]) -> bool,
    pub sections: for<'a> fn(&[Line<'a>]) -> Result<Vec<Section<'a>>, Fault>,
    /// Whether it is known by keywords, which leave no doubt, and not by a shape.
    pub has_keywords: bool,
}

/// What a glyph means that the row does not list.
#[derive(Clone, Copy)]
pub(super) enum Others {
    /// Whatever is proposed for it.
    Proposed,
    /// This is the guess for a glyph that passes the test.
    Likely(fn(&char) -> bool, Tile),
    /// Quarry's walls and floor are known, and the rest is proposed.
    Ground,
    /// What it does in a typed map.
    Typed,
    /// The same, but for a spreadsheet's numbers and words.
    Cells,
}

/// What a space means, and the room past the end of a short row.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blank {
    Wall,
    Floor,
    /// Floor between two glyphs, and otherwise void.
    Between,
    /// Floor where the player can reach it. All else that cannot be reached is wall too.
    Reached,
    /// Floor, but for a margin outside the walls.
    Inside,
}
