//! From symbols and their meanings to tiles. A few depend on what is around them.

use super::dialects::{Blank, Format};
use super::meanings::{Meaning, Meanings};
use super::section::Section;
use super::sheet::Sheet;
use crate::grid::{Dir, Grid, Pos, Region};
use crate::map::{Terrain, Tile};

/// A symbol with no meaning is left as floor.
pub(super) fn lay(sheet: &Sheet, meanings: &Meanings, section: &Section) -> Grid<Tile> {
    let Meanings { dialect, meanings, .. } = meanings;
    let by_itself = |meaning: &Meaning| match meaning {
        Meaning::Sure(tile) => *tile,
        Meaning::Plus => Tile::WALL,
        Meaning::Blank if matches!(dialect.blank, Blank::Wall | Blank::Between) => Tile::WALL,
        Meaning::Blank | Meaning::Start | Meaning::Unknown => Tile::FLOOR,
    };
    let by_symbol: Vec<_> = meanings.iter().map(by_itself).collect();
    let mut tiles = sheet.cells.map(|&id| by_symbol[usize::from(id)]);
    let meaning_at = |at| sheet.cells.get(at).map(|&id| meanings[usize::from(id)]);
    let symbols = || sheet.symbols.iter().zip(meanings).filter(|(symbol, _)| symbol.count > 0);
    let all = |wanted| {
        let cells = symbols().any(|(_, &it)| it == wanted).then_some(&sheet.cells);
        cells
            .into_iter()
            .flat_map(move |it| it.find(move |&id| meanings[usize::from(id)] == wanted))
    };

    symbols().filter(|it| *it.1 == Meaning::Start).for_each(|it| tiles[it.0.first] = Tile::Player);
    if dialect.blank == Blank::Between && all(Meaning::Blank).next().is_some() {
        let is_inner =
            between_glyphs(&sheet.cells, |id| meanings[usize::from(id)] != Meaning::Blank);
        all(Meaning::Blank).filter(|&at| is_inner(at)).for_each(|at| tiles[at] = Tile::FLOOR);
    }
    for at in all(Meaning::Plus) {
        let is_open = |side| {
            meaning_at(side).is_some_and(|it| it != Meaning::Plus)
                && tiles[side].terrain().is_walkable()
        };
        if is_doorway(at, is_open) {
            tiles[at] = Tile::Ground(Terrain::Door);
        }
    }
    match dialect.format {
        Format::Maze => {
            let posts = tiles.positions().filter(|at| at.x % 2 == 0 && at.y % 2 == 0);
            posts.for_each(|at| tiles[at] = Tile::WALL);
        }
        Format::Pacman => {
            // Only the spaces that are written are floor.
            for (y, row) in tiles.rows_mut().enumerate() {
                row[section.spacing.cells(section.text(y)).count()..].fill(Tile::WALL);
            }
        }
        _ if dialect.blank == Blank::Reached => wall_off_the_rest(&mut tiles),
        _ => {}
    }
    for &(at, tile) in &section.placed {
        if tiles.contains(at) {
            tiles[at] = tile;
        }
    }
    tiles
}

/// A test of whether a tile has a glyph on both sides, across or down.
fn between_glyphs<F: Fn(u16) -> bool>(
    cells: &Grid<u16>,
    is_glyph: F,
) -> impl Fn(Pos) -> bool + use<F> {
    // The first and last glyph of each row and column.
    let mut rows = vec![(i32::MAX, 0); cells.height() as usize];
    let mut columns = vec![(i32::MAX, 0); cells.width() as usize];
    for Pos { x, y } in cells.positions().filter(|&at| is_glyph(cells[at])) {
        rows[y as usize] = (rows[y as usize].0.min(x), x);
        columns[x as usize] = (columns[x as usize].0.min(y), y);
    }
    let within = |(first, last): (i32, i32), place| first < place && place < last;
    move |at| within(rows[at.y as usize], at.x) || within(columns[at.x as usize], at.y)
}

pub(in crate::map) fn is_doorway(at: Pos, is_open: impl Fn(Pos) -> bool) -> bool {
    let ways = [[Dir::N, Dir::S], [Dir::W, Dir::E]];
    ways.iter().any(|sides| sides.iter().all(|&dir| is_open(at + dir)))
}

/// Sokoban writes the outside and the floor alike, and sets boxes in its walls as ornaments.
fn wall_off_the_rest(tiles: &mut Grid<Tile>) {
    let first = |wanted| tiles.find(move |&tile| tile == wanted).next();
    let Some(start) = first(Tile::Player).or(first(Tile::Ground(Terrain::Loot))) else { return };
    let inside = Region::around(tiles, start, |tile| tile.terrain().is_walkable());
    for at in tiles.positions() {
        // A second player stays, to be reported.
        if !inside.contains(at) && tiles[at] != Tile::Player {
            tiles[at] = Tile::WALL;
        }
    }
}

/// Notes on what a typed map's author may have meant otherwise.
pub(super) fn doubts(
    sheet: &Sheet,
    meanings: &Meanings,
    section: &Section,
    tiles: &Grid<Tile>,
) -> Vec<String> {
    if meanings.dialect.format != Format::Typed || section.is_literal() {
        return Vec::new();
    }
    let has = |glyph, meaning| {
        sheet.symbols.iter().zip(&meanings.meanings).any(|it| it.0.is_in(glyph) && *it.1 == meaning)
    };
    let says_exit = has("S", Meaning::Sure(Tile::Player))
        && has("E", Meaning::Sure(Tile::monster(crate::bestiary::Kind::Ermine)))
        && (sheet.count(">"), sheet.count("E")) == (0, 1);
    let has_roof = section.text(0).trim_start().chars().all(|it| it == '_') && sheet.count("|") > 0;
    // Among dashes and bars, a `+` is plainly a corner.
    let stuck = (has("+", Meaning::Plus) && sheet.count("-|") == 0).then(|| {
        let pluses = sheet.cells.find(|&id| meanings.meanings[usize::from(id)] == Meaning::Plus);
        pluses.into_iter().find(|&at| tiles[at] == Tile::WALL)
    });
    let stuck = stuck.flatten().map(Pos::pair);
    let notes = [
        says_exit.then(|| "`E` is read as an ermine; an exit is `>`".into()),
        has_roof.then(|| "`_` is read as floor; a wall is `#` or `-`".into()),
        stuck.map(|at| format!("`+` at {at:?} has no floor on one side, so it is read as wall")),
    ];
    notes.into_iter().flatten().collect()
}

/// One row of another width than all the rest is more often a slip than a design.
pub(super) fn odd_row(section: &Section) -> Option<String> {
    let widths: Vec<_> = section.rows.iter().map(|row| row.width()).collect();
    let [a, b, c, ..] = widths[..] else { return None };
    let usual = if a == b { a } else { c };
    let mut odd = widths.iter().enumerate().filter(|&(_, &width)| width != usual);
    let ((y, width), None) = (odd.next()?, odd.next()) else { return None };
    Some(format!("row {y} is {width} characters wide, and all the others are {usual}"))
}
