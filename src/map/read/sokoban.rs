//! Sokoban levels, whose boxes become loot.

use super::Fault;
use super::section::{Line, Row, Section, dedent};
use crate::grid::Grid;
use crate::map::{Terrain, Tile, floor_of};

const LOOT: Tile = Tile::Ground(Terrain::Loot);

fn tile(glyph: char) -> Option<Tile> {
    match glyph {
        '#' => Some(Tile::WALL),
        '@' | '+' | 'p' | 'P' => Some(Tile::Player),
        '$' | '*' | 'b' | 'B' => Some(LOOT),
        ' ' | '\u{a0}' | '-' | '_' | '.' => Some(Tile::FLOOR),
        _ => None,
    }
}

/// A row with a stray glyph still counts if it has a wall at each end, so that it is an error and
/// does not cut its level in two.
fn is_row(line: &Line) -> bool {
    let text = line.text.trim_matches([' ', '\u{a0}', '\t', '-', '_']);
    let letters = || text.bytes().map(|byte| u32::from(byte.is_ascii_alphabetic())).sum::<u32>();
    let walled = text.starts_with('#') && text.ends_with('#');
    (walled && letters() < 3)
        || (text.contains('#') && text.chars().all(|glyph| tile(glyph).is_some()))
}

/// With no extension to go by, the first levels must be sound puzzles: a goal for every box.
pub(super) fn recognises(lines: &[Line]) -> bool {
    let has_legend = lines
        .iter()
        .any(|line| line.text.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("legend")));
    let count = |level: &Section, set: &str| {
        level
            .rows
            .iter()
            .flat_map(|row| row.text.trim_start().chars())
            .filter(|&glyph| set.contains(glyph))
            .count()
    };
    let is_sound = |level: &Section| {
        level
            .rows
            .iter()
            .all(|row| row.text.trim_start().chars().all(|glyph| "#@+$*.-_ ".contains(glyph)))
            && count(level, "$*") > 0
            && count(level, "@+") == 1
            && count(level, "$") == count(level, ".+")
    };
    // `#@$.#` alone is as good a typed map.
    !has_legend
        && sections(lines).take(3).take_while(is_sound).any(|level| count(&level, " -_*+") > 0)
}

pub(super) fn sections<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Section<'a>> {
    let runs = lines.chunk_by(|a, b| a.number + 1 == b.number && is_row(a) && is_row(b));
    runs.filter(|run| run.len() > 1).map(|run| {
        let mut rows: Vec<_> = run.iter().copied().map(Row::of).collect();
        dedent(&mut rows);
        Section { rows, ..Section::default() }
    })
}

pub(super) fn tiles(section: &Section) -> Result<Grid<Tile>, Fault> {
    let known = "a Sokoban level has only # @ + $ * . - _ and spaces; or try --format typed";
    let mut tiles = section.tiles(known, tile)?;
    // The format writes the outside and the floor alike. The outside is where nothing stands.
    let floor = floor_of(&tiles.map(|tile| tile.terrain()));
    let mut inside = floor.no_tiles();
    let things = tiles.find(|&tile| tile == Tile::Player || tile == LOOT);
    if things.map(|at| floor.explore(at, &mut inside).count()).sum::<usize>() > 0 {
        floor.tiles().filter(|&at| !inside.contains(at)).for_each(|at| tiles[at] = Tile::WALL);
    }
    Ok(tiles)
}
