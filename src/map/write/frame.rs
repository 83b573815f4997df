//! The grids that need no `grid:` above them: those with a wall round them that no line of text,
//! and no other game's map, could have.

use super::spelling::is_blank;
use crate::content::Terrain;
use crate::grid::Grid;
use crate::map::glyphs::{OUTLINES, standard_terrain};

/// A row without the blanks at its ends, and how many of them stand before it.
pub(super) fn trimmed(row: &[char]) -> (usize, &[char]) {
    let start = row.iter().take_while(|&&it| is_blank(it)).count();
    let end = row.iter().rposition(|&it| !is_blank(it)).map_or(start, |last| last + 1);
    (start, &row[start..end])
}

/// The glyphs of the top and bottom rows, and at the ends of the others. One row has only its ends.
pub(super) fn frame(glyphs: &Grid<char>) -> Vec<char> {
    let last = glyphs.height() as usize - 1;
    let mut frame = Vec::new();
    for (y, row) in glyphs.rows().enumerate() {
        match trimmed(row).1 {
            row if last > 0 && (y == 0 || y == last) => frame.extend(row),
            [left, .., right] => frame.extend([left, right]),
            _ => frame.push(' '),
        }
    }
    frame
}

/// `is_bare` is whether the lines have nothing but these glyphs.
pub(super) fn is_unmistakable(glyphs: &Grid<char>, is_bare: bool) -> bool {
    let frame = frame(glyphs);
    let rows: Vec<_> = glyphs.rows().map(|row| trimmed(row).1).collect();
    let count = |set: &str| glyphs.cells().iter().filter(|&&it| set.contains(it)).count();
    let has_blanks = glyphs.cells().iter().any(|&it| is_blank(it));

    let is_hashed = frame.iter().all(|&it| it == '#');
    // Any `#` within another frame might be taken for the map, and the rest for its wrapping.
    let is_boxed = || {
        let is_line = |&it: &char| it == '+' || standard_terrain(it) == Some(Terrain::Wall);
        frame.iter().all(is_line)
    };
    let is_ring = || {
        OUTLINES.contains(&frame[0])
            && frame.iter().all(|&it| it == frame[0])
            && is_bare
            && !has_blanks
            && count(":=") == 0
    };
    let could_be_words = |row: &&[char]| {
        let is_word = |token: &[char]| token.iter().filter(|it| it.is_alphabetic()).count() > 1;
        row.iter().any(|&it| is_blank(it)) && row.split(|&it| is_blank(it)).any(is_word)
    };
    let could_be_sokoban = count("$*") > 0 && count("$") == count(".+");
    rows.iter().all(|row| row.len() > 2)
        && (is_hashed || (rows.len() > 2 && count("#") == 0 && (is_boxed() || is_ring())))
        && count("@") == 1
        && count(",;") == 0
        && !rows.iter().any(could_be_words)
        && !could_be_sokoban
}
