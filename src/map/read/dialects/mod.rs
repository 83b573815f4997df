//! Formats and dialects, and what a row of their table can say.

mod table;

pub(super) use table::DIALECTS;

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

impl Format {
    /// "a Crawl vault".
    pub fn in_words(self) -> &'static str {
        self.dialect().title
    }

    /// Every extension that marks a dialect.
    pub fn extensions() -> impl Iterator<Item = &'static str> {
        DIALECTS.iter().flat_map(|it| it.extensions).copied()
    }

    pub(super) fn dialect(self) -> &'static Dialect {
        DIALECTS.iter().find(|it| it.format == self).expect("every format has a row")
    }
}

pub(super) struct Dialect {
    pub format: Format,
    title: &'static str,
    pub extensions: &'static [&'static str],
    /// How its files are known and cut into maps. Without one, they are laid out as typed maps are.
    pub structure: Option<Structure>,
    /// How it is known by its glyphs alone, where it explains them all.
    pub signs: &'static [Sign],
    pub glyphs: &'static [(&'static str, Tile)],
    /// Marks of which the first that is found is the start. The others are floor.
    pub starts: &'static str,
    pub others: Others,
    pub blank: Blank,
    /// Whether its files mix maps with set pieces, such as one statue, that have no floor.
    has_set_pieces: bool,
}

impl Dialect {
    /// Takes out the set pieces, which would keep the rest of the file from being played.
    pub fn drop_set_pieces(&self, sections: &mut Vec<Section>) {
        let is_free = |tile: &Tile| matches!(tile, Tile::Ground(it) if it.is_walkable());
        let is_taken = |glyph| {
            glyph == ' '
                || self.glyphs.iter().any(|(all, tile)| all.contains(glyph) && !is_free(tile))
        };
        let has_floor = |it: &Section| it.rows.iter().any(|row| !row.text.chars().all(is_taken));
        if !self.has_set_pieces || !sections.iter().any(has_floor) {
            return;
        }
        let dropped: Vec<_> = sections.extract_if(.., |it| !has_floor(it)).collect();
        if let Some(first) = dropped.first() {
            let (pieces, line) = (count(dropped.len(), "piece"), first.rows[0].line);
            sections[0]
                .notes
                .push(format!("what has no floor is left out: {pieces}, the first at line {line}"));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Structure {
    pub recognises: fn(&[Line]) -> bool,
    pub sections: for<'a> fn(&[Line<'a>]) -> Result<Vec<Section<'a>>, Fault>,
}

/// A count of the cells that hold any of some glyphs.
pub(super) enum Sign {
    One(&'static str),
    Some(&'static str),
    None(&'static str),
}

/// What a glyph means that the row does not list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Others {
    /// Nothing, until a legend says.
    Unknown,
    /// What it does in a typed map.
    Typed,
    /// A letter is this tile, and anything else is unknown.
    Letters(Tile),
    /// A spreadsheet's number or word.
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
}
