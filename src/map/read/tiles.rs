//! From symbols and their meanings to tiles. A few depend on what is around them.

use super::dialect::{Blank, Dialect, Format};
use super::section::Section;
use super::sense::{Meaning, Sense};
use super::sheet::Sheet;
use crate::content::{Kind, Terrain};
use crate::grid::{Dir, Grid, Pos, Region};
use crate::map::Tile;
use crate::map::largest_region::largest_region;

pub(super) fn lay(
    sheet: &Sheet,
    senses: &[Sense],
    dialect: &Dialect,
    section: &Section,
) -> Grid<Tile> {
    let meanings: Vec<_> = senses.iter().map(|it| it.meaning).collect();
    let by_itself = |meaning: &Meaning| match meaning {
        Meaning::Sure(tile) => *tile,
        Meaning::Plus => Tile::WALL,
        Meaning::Blank if matches!(dialect.blank, Blank::Wall | Blank::Between) => Tile::WALL,
        Meaning::Blank | Meaning::Start => Tile::FLOOR,
    };
    let by_symbol: Vec<_> = meanings.iter().map(by_itself).collect();
    let mut tiles = sheet.cells.map(|&id| by_symbol[usize::from(id)]);
    let meaning = |id: u16| meanings[usize::from(id)];
    let first = |wanted| {
        let mut symbols = sheet.symbols.iter().zip(&meanings);
        let (symbol, _) =
            symbols.find(|&(symbol, &meaning)| symbol.count > 0 && meaning == wanted)?;
        Some(symbol.first)
    };

    if let Some(start) = first(Meaning::Start) {
        tiles[start] = Tile::Player;
    }
    if first(Meaning::Blank).is_some() {
        let is_blank = |id| meaning(id) == Meaning::Blank;
        match dialect.blank {
            Blank::Between => {
                let is_inner = between_glyphs(&sheet.cells, |id| !is_blank(id));
                for at in sheet.cells.find(|&id| is_blank(id)).filter(|&at| is_inner(at)) {
                    tiles[at] = Tile::FLOOR;
                }
            }
            Blank::Inside => wall_off_the_margin(&mut tiles, &sheet.cells, is_blank),
            Blank::Wall | Blank::Floor | Blank::Reached => {}
        }
    }
    if first(Meaning::Plus).is_some() {
        for at in sheet.cells.find(|&id| meaning(id) == Meaning::Plus) {
            let is_open = |side| {
                sheet.cells.get(side).is_some_and(|&id| meaning(id) != Meaning::Plus)
                    && tiles[side].terrain().is_walkable()
            };
            if is_doorway(at, is_open) {
                tiles[at] = Tile::Ground(Terrain::Door);
            }
        }
    }
    match dialect.format {
        Format::Maze => {
            for at in tiles.positions().filter(|at| at.x % 2 == 0 && at.y % 2 == 0) {
                tiles[at] = Tile::WALL;
            }
        }
        Format::Pacman => {
            // Only the spaces that are written are floor.
            for (y, row) in tiles.rows_mut().enumerate() {
                row[section.spacing.cells(section.text(y)).count()..].fill(Tile::WALL);
            }
        }
        _ if dialect.blank == Blank::Reached => wall_off_the_rest(&mut tiles),
        _ if dialect.has_set_pieces => make_room(&mut tiles),
        _ => {}
    }
    for &(at, tile) in &section.placed {
        if tiles.contains(at) {
            tiles[at] = tile;
        }
    }
    tiles
}

/// In a vault that is full of monsters, one of them gives way to the player.
fn make_room(tiles: &mut Grid<Tile>) {
    let room: Vec<_> = largest_region(&tiles.map(|tile| tile.terrain())).collect();
    let is_full = room.iter().all(|&at| matches!(tiles[at], Tile::Monster(_)));
    if let Some(&first) = room.first().filter(|_| is_full) {
        tiles[first] = Tile::FLOOR;
    }
}

/// Spaces round a walled map are no part of it. Those of a sky have something in them.
fn wall_off_the_margin(tiles: &mut Grid<Tile>, cells: &Grid<u16>, is_blank: impl Fn(u16) -> bool) {
    let is_inner = between_glyphs(cells, |id| !is_blank(id));
    let mut open: Vec<_> = cells.find(|&id| is_blank(id)).filter(|&at| !is_inner(at)).collect();
    let mut walled = tiles.clone();
    for &at in &open {
        walled[at] = Tile::WALL;
    }
    while let Some(at) = open.pop() {
        for side in [Dir::N, Dir::S, Dir::W, Dir::E].map(|dir| at + dir) {
            if !walled.get(side).is_some_and(|it| it.terrain().is_walkable()) {
                continue;
            } else if !is_blank(cells[side]) {
                return;
            }
            walled[side] = Tile::WALL;
            open.push(side);
        }
    }
    if walled.cells().iter().any(|it| it.terrain().is_walkable()) {
        *tiles = walled;
    }
}

/// A test of whether a tile has a glyph on both sides, across or down.
pub(in crate::map) fn between_glyphs<T: Copy, F: Fn(T) -> bool>(
    cells: &Grid<T>,
    is_glyph: F,
) -> impl Fn(Pos) -> bool + use<T, F> {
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
    senses: &[Sense],
    section: &Section,
    tiles: &Grid<Tile>,
) -> Vec<String> {
    let mut notes = Vec::new();
    let has = |glyph, meaning| {
        let mut symbols = sheet.symbols.iter().zip(senses);
        !section.is_literal()
            && symbols.any(|(symbol, sense)| symbol.is_in(glyph) && sense.meaning == meaning)
    };
    let has_start_and_end = has("S", Meaning::Sure(Tile::Player))
        && has("E", Meaning::Sure(Tile::monster(Kind::Ermine)));
    if has_start_and_end && sheet.count(">") == 0 && sheet.count("E") == 1 {
        notes.push("`E` is read as an ermine; an exit is `>`".into());
    }
    let has_roof = section.text(0).trim_start().chars().all(|it| it == '_');
    if has_roof && has("|", Meaning::Sure(Tile::WALL)) {
        notes.push("`_` is read as floor; a wall is `#` or `-`".into());
    }
    // Among dashes and bars, a `+` is plainly a corner.
    if has("+", Meaning::Plus) && sheet.count("-|") == 0 {
        let mut pluses = sheet.cells.find(|&id| senses[usize::from(id)].meaning == Meaning::Plus);
        if let Some(at) = pluses.find(|&at| tiles[at] == Tile::WALL).map(Pos::pair) {
            notes.push(format!("`+` at {at:?} has no floor on one side, so it is read as wall"));
        }
    }
    notes.extend(odd_row(section));
    notes
}

/// One row of another width than all the rest is more often a slip than a design.
fn odd_row(section: &Section) -> Option<String> {
    let widths: Vec<_> = section.rows.iter().map(|row| row.width()).collect();
    let [a, b, c, ..] = widths[..] else { return None };
    let usual = if a == b { a } else { c };
    let mut odd = widths.iter().enumerate().filter(|&(_, &width)| width != usual);
    let (y, width) = odd.next()?;
    let note = format!("row {y} is {width} characters wide, and all the others are {usual}");
    odd.next().is_none().then_some(note)
}
