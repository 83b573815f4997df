//! The glyphs that every typed map shares.

use super::Tile;
use crate::content::{Breed, Kind, Stance, Terrain};

/// Glyphs that are walls only where one of them draws the whole outline of a map.
pub(super) const OUTLINES: [char; 6] = ['X', 'x', 'W', '*', '%', '1'];

/// Marks that take no room, and come along with text copied from a web page.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{ad}'
    )
}

/// The ordinary twin of a glyph that a word processor or an East Asian keyboard substitutes.
pub(super) fn plain(glyph: char) -> char {
    match glyph {
        '\u{ff01}'..='\u{ff5e}' => char::from((glyph as u32 - 0xfee0) as u8),
        '“' | '”' => '"',
        '·' | '∙' | '•' | '⋅' | '・' => '.',
        _ if glyph != '\t' && glyph.is_whitespace() && !glyph.is_control() => ' ',
        _ => glyph,
    }
}

pub(super) fn standard_terrain(glyph: char) -> Option<Terrain> {
    match plain(glyph) {
        '#' | '-' | '|' | '\u{2500}'..='\u{259f}' | '■' | '⬛' => Some(Terrain::Wall),
        '.' | '_' | '<' | '⬜' => Some(Terrain::Floor),
        other => Terrain::of_glyph(other).filter(|terrain| terrain.is_lettered()),
    }
}

/// `by_case` is the header's `stance: case`.
pub(super) fn standard_tile(glyph: char, by_case: bool) -> Option<Tile> {
    match Kind::lettered(plain(glyph)) {
        Some(kind) => Some(lettered_monster(kind, glyph, by_case)),
        None if plain(glyph) == '@' => Some(Tile::Player),
        None => standard_terrain(glyph).map(Tile::Ground),
    }
}

pub(super) fn lettered_monster(kind: Kind, letter: char, by_case: bool) -> Tile {
    let stance = if letter.is_lowercase() { Stance::Evade } else { Stance::Chase };
    let differs = by_case && stance != kind.species().first_stance;
    Tile::Monster(Breed { stance: differs.then_some(stance), ..Breed::of(kind) })
}
