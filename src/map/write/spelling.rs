//! A space and a `+` take their meanings from their neighbours. Where that would be the wrong one,
//! they give way to a glyph that has only the right one.

use super::speller::Speller;
use crate::content::Terrain;
use crate::grid::{Grid, Pos};
use crate::map::Tile;
use crate::map::glyphs::plain;
use crate::map::read::{between_glyphs, is_doorway};

const DOOR: Tile = Tile::Ground(Terrain::Door);

pub(super) fn is_blank(glyph: char) -> bool {
    plain(glyph) == ' '
}

/// To spell out one space could change what another means, so they all stay or all go.
pub(super) fn settle_blanks(glyphs: &mut Grid<char>, tiles: &Grid<Tile>, speller: &mut Speller) {
    let blanks: Vec<_> = glyphs.find(|&it| is_blank(it)).collect();
    let is_inner = between_glyphs(glyphs, |it| !is_blank(it));
    let meaning = |at: Pos| {
        let by_place = if is_inner(at) { Tile::FLOOR } else { Tile::WALL };
        speller.legend.of_glyph(glyphs[at]).unwrap_or(by_place)
    };
    if blanks.iter().any(|&at| meaning(at) != tiles[at]) {
        for at in blanks {
            glyphs[at] = speller.glyph(tiles[at]);
        }
    }
}

/// Posts and dashes are read as a maze even below `grid:`, so the dashes go if they could make one.
pub(super) fn settle_dashes(glyphs: &mut Grid<char>, tiles: &Grid<Tile>, speller: &mut Speller) {
    if !glyphs.cells().contains(&'-') {
        return;
    }
    let rows: Vec<_> = glyphs.rows().map(String::from_iter).collect();
    let has_posts =
        |y: usize| rows.get(y).is_some_and(|it| it.trim_start().starts_with(['+', 'o']));
    let starts_a_maze = |y: usize| {
        let is_more_than_a_box = rows[y].matches(['+', 'o']).count() > 2 || has_posts(y + 4);
        let is_typed = |row: &String| row.contains('#') || row.contains("..");
        has_posts(y)
            && has_posts(y + 2)
            && is_more_than_a_box
            && !rows[y..y + 3].iter().any(is_typed)
    };
    if (0..rows.len()).any(starts_a_maze) {
        speller.shun('-');
        for at in Vec::from_iter(glyphs.find(|&it| it == '-')) {
            glyphs[at] = speller.glyph(tiles[at]);
        }
    }
}

/// Doors go first: one that is spelt out opens the way for a `+` beside it, and a wall changes nothing.
pub(super) fn settle_pluses(glyphs: &mut Grid<char>, tiles: &Grid<Tile>, speller: &mut Speller) {
    for tile in [DOOR, Tile::WALL] {
        let is_plus = |glyph| plain(glyph) == '+' && speller.legend.of_glyph(glyph).is_none();
        let is_open =
            |at| tiles.get(at).is_some_and(|it| it.terrain().is_walkable() && !is_plus(glyphs[at]));
        let is_wrong = |&at: &Pos| tiles[at] == tile && is_doorway(at, is_open) != (tile == DOOR);
        let wrong: Vec<_> = glyphs.find(|&it| is_plus(it)).filter(is_wrong).collect();
        for at in wrong {
            glyphs[at] = if tile == DOOR { speller.named_glyph(tile) } else { speller.glyph(tile) };
        }
    }
}
