//! Writing a map in the typed format: as a new file, or into the file that it came from.

mod arrange;
mod patch;
mod speller;
#[cfg(test)]
mod tests;

pub(crate) use arrange::{Slot, arranged};
pub(crate) use patch::patched;

use super::read::is_doorway;
use super::{Draft, FirstStance, Tile};
use crate::content::Terrain;
use crate::grid::{Grid, Pos};
use speller::Speller;

const DOOR: Tile = Tile::Ground(Terrain::Door);

/// The draft as a new file.
pub(crate) fn typed(Draft { header, tiles }: &Draft) -> String {
    let mut speller = Speller::new(header);
    let rows = rows(tiles, &mut speller);
    let entries = header.entries().map(|(key, value)| format!("{key}: {value}"));
    let mut above: String = entries.chain(speller.legend_line()).map(|line| line + "\n").collect();
    if !above.is_empty() {
        above.push('\n');
    }
    above + if is_closed_room(tiles) { "" } else { "grid:\n" } + &rows
}

/// The drafts as a new file, in which a letter's case is its monster's stance, as on the screen.
pub(crate) fn pack(drafts: impl IntoIterator<Item = Draft>) -> String {
    let by_case = |mut draft: Draft| {
        draft.header.stance.get_or_insert(FirstStance::Case);
        typed(&draft)
    };
    drafts.into_iter().map(by_case).collect::<Vec<_>>().join("\n")
}

fn rows(tiles: &Grid<Tile>, speller: &mut Speller) -> String {
    let is_open = |at| tiles.get(at).is_some_and(|&it| it != DOOR && it.terrain().is_walkable());
    if tiles.find(|&tile| tile == DOOR).any(|at| !is_doorway(at, is_open)) {
        speller.define(DOOR);
    }
    if !tiles.cells().contains(&Tile::Player) {
        // A lone `S` would be taken for the start.
        speller.shun('S');
    }
    let mut rows = String::with_capacity(tiles.cells().len() + tiles.height() as usize);
    for row in tiles.rows() {
        for run in row.chunk_by(|a, b| a == b) {
            rows.extend(std::iter::repeat_n(speller.glyph(run[0]), run.len()));
        }
        rows.push('\n');
    }
    rows
}

/// The reader takes a wall with a player inside as it stands. Any other grid needs `grid:`, since
/// a row of monsters may spell a word.
fn is_closed_room(tiles: &Grid<Tile>) -> bool {
    let right = tiles.width() - 1;
    let bottom = tiles.height() - 1;
    let across = (0..=right).flat_map(|x| [Pos::new(x, 0), Pos::new(x, bottom)]);
    let down = (0..=bottom).flat_map(|y| [Pos::new(0, y), Pos::new(right, y)]);
    across.chain(down).all(|at| tiles[at] == Tile::WALL) && tiles.cells().contains(&Tile::Player)
}
