//! Short names for files and maps, which are the same in every release.

use std::path::Path;

use crate::content::Breed;
use crate::grid::Grid;
use crate::map::Tile;

/// FNV-1a, because the standard hasher may change between releases and this must not.
pub(crate) fn of_bytes(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Of where a file lies, with any links followed.
pub(super) fn of_file(path: &Path) -> String {
    of_bytes(real_path(path).as_bytes())
}

/// From the root, with any links followed.
pub(super) fn real_path(path: &Path) -> String {
    whole_path(&path.canonicalize().unwrap_or_else(|_| path.into()))
}

/// From the root.
pub(super) fn whole_path(path: &Path) -> String {
    std::path::absolute(path).unwrap_or_else(|_| path.into()).to_string_lossy().into_owned()
}

pub(super) fn of_tiles(tiles: &Grid<Tile>) -> String {
    let mut bytes = Vec::new();
    for row in tiles.rows() {
        bytes.extend(row.iter().map(|it| it.glyph() as u8));
        bytes.push(b'\n');
    }
    // A glyph does not tell one item from another, nor show a monster's stance, mind or traits.
    let says_more = |tile: &&Tile| match tile {
        Tile::Monster(breed) => *breed != Breed::of(breed.kind),
        other => matches!(other, Tile::Find(_)),
    };
    for tile in tiles.cells().iter().filter(says_more) {
        bytes.extend_from_slice(tile.legend_name().as_bytes());
    }
    of_bytes(&bytes)
}
