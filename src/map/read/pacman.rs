//! Pac-Man layouts, as in Berkeley's AI course.

use super::Fault;
use super::section::Section;
use crate::bestiary::Kind;
use crate::grid::Grid;
use crate::map::{Terrain, Tile};

/// `%` may also be the wall of a typed map, which an `@` or another monster gives away.
pub(super) fn recognises(section: &Section, has_extension: bool) -> bool {
    let has = |glyph| section.rows.iter().any(|row| row.text.contains(glyph));
    let only_its_glyphs =
        || section.rows.iter().all(|row| row.text.chars().all(|it| tile(it).is_some()));
    has('%') && if has_extension { !has('@') } else { has('P') && only_its_glyphs() }
}

fn tile(glyph: char) -> Option<Tile> {
    match glyph {
        '%' => Some(Tile::WALL),
        ' ' | '\u{a0}' => Some(Tile::FLOOR),
        '.' | 'o' => Some(Tile::Ground(Terrain::Loot)),
        'P' => Some(Tile::Player),
        'G' | '1'..='4' => Some(Tile::monster(Kind::Mastiff)),
        _ => None,
    }
}

pub(super) fn tiles(section: &Section) -> Result<Grid<Tile>, Fault> {
    section.tiles("a Pac-Man layout has only % . o P G and spaces; or try --format typed", tile)
}
