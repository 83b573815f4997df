//! Short names for files and maps, which are the same in every release.

use std::path::Path;

use crate::content::Breed;
use crate::grid::Grid;
use crate::map::Tile;

/// FNV-1a, because the standard hasher may change between releases and this must not.
pub(crate) fn of_bytes(bytes: impl Iterator<Item = u8>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, mix))
}

/// The whole path of a file, and its fingerprint.
pub(super) fn of_path(path: &Path) -> (String, String) {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let whole = whole.to_string_lossy().into_owned();
    let fingerprint = of_bytes(whole.bytes());
    (whole, fingerprint)
}

/// The same, with any links followed.
pub(super) fn of_file(path: &Path) -> (String, String) {
    of_path(&path.canonicalize().unwrap_or_else(|_| path.into()))
}

pub(super) fn of_tiles(tiles: &Grid<Tile>) -> String {
    let glyphs =
        |row: &[Tile]| Vec::from_iter(row.iter().map(|it| it.glyph() as u8).chain([b'\n']));
    // A glyph does not tell one item from another, nor show a monster's stance, mind or traits.
    let says_more = |tile: &&Tile| match tile {
        Tile::Monster(breed) => *breed != Breed::of(breed.kind),
        other => matches!(other, Tile::Find(_)),
    };
    let names = tiles.cells().iter().filter(says_more).flat_map(|it| it.legend_name().into_bytes());
    of_bytes(tiles.rows().flat_map(glyphs).chain(names))
}
