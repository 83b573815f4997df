//! Writing maps that have no text yet.

use super::speller::Speller;
use super::spelling::settle_pluses;
use crate::grid::{Grid, Pos};
use crate::map::{Draft, FirstStance, Legend, Tile};

/// The draft as a new file.
pub(crate) fn typed(draft: &Draft) -> String {
    written(draft, &mut Speller::new(draft, Legend::default()))
}

/// The drafts as a new file, in which a letter's case is its monster's stance, as on the screen.
pub(crate) fn pack(drafts: impl IntoIterator<Item = Draft>) -> String {
    let mut maps = Vec::new();
    // A legend holds for the rest of the file.
    let mut legend = Legend::default();
    for mut draft in drafts {
        draft.header.stance.get_or_insert(FirstStance::Case);
        let mut speller = Speller::new(&draft, legend);
        maps.push(written(&draft, &mut speller));
        legend = speller.legend;
    }
    maps.join("\n")
}

pub(super) fn written(Draft { header, tiles }: &Draft, speller: &mut Speller) -> String {
    let mut glyphs = tiles.map(|&tile| speller.glyph(tile));
    settle_pluses(&mut glyphs, tiles, speller);
    let entries = header.entries().map(|(key, value)| format!("{key}: {value}"));
    let mut text: String = entries.chain(speller.legend_line()).map(|line| line + "\n").collect();
    if !text.is_empty() {
        text.push('\n');
    }
    if !is_closed_room(&glyphs) || tiles.find(|&it| it == Tile::Player).count() > 2 {
        text += "grid:\n";
    }
    for row in glyphs.rows() {
        text.extend(row.iter().chain(&['\n']));
    }
    text
}

/// The reader takes a wall with a player inside as it stands. Any other grid needs `grid:`, since
/// a row of monsters may spell a word.
fn is_closed_room(glyphs: &Grid<char>) -> bool {
    let right = glyphs.width() - 1;
    let bottom = glyphs.height() - 1;
    let across = (0..=right).flat_map(|x| [Pos::new(x, 0), Pos::new(x, bottom)]);
    let down = (0..=bottom).flat_map(|y| [Pos::new(0, y), Pos::new(right, y)]);
    across.chain(down).all(|at| glyphs[at] == '#') && glyphs.cells().contains(&'@')
}
