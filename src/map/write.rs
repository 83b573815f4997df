//! Writing a map in the typed format, so that it reads back the same.

use super::read::{Format, Legend, MapFile, Surroundings};
use super::{Draft, Header, Terrain, Tile};
use crate::bestiary::Kind;
use crate::grid::Grid;

/// The draft as a new file.
pub(crate) fn typed(draft: &Draft) -> String {
    amid(draft, &under(&draft.header))
}

/// As [`typed`], but for the program to read: less pretty, and much quicker to write.
pub(crate) fn literal(draft: &Draft) -> String {
    compose(&draft.tiles, &under(&draft.header), true)
}

fn under(header: &Header) -> Surroundings {
    let Header { name, hint, hearts, flips, par } = header;
    let words = [("name", name), ("hint", hint)].map(|(key, value)| (key, value.clone()));
    let numbers = [("hearts", hearts), ("flips", flips), ("par", par)];
    let numbers = numbers.map(|(key, value)| (key, value.map(|it| it.to_string())));
    let entries = words.into_iter().chain(numbers);
    let mut above: Vec<_> =
        entries.filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect();
    if !above.is_empty() {
        above.push(String::new());
    }
    let (beside, below) = (Vec::new(), Vec::new());
    Surroundings { above, beside, below, legend: Legend::default(), line_end: "\n" }
}

/// The draft in place of the grid of an existing file, keeping its header and comments.
pub(crate) fn amid(draft: &Draft, surroundings: &Surroundings) -> String {
    let plain = compose(&draft.tiles, surroundings, false);
    let file = MapFile::decode("", plain.as_bytes(), None).ok();
    let levels = file.as_ref().and_then(|file| file.levels().ok());
    let read = levels
        .filter(|it| it.format() == Format::Typed && it.surroundings().is_some())
        .and_then(|it| it.draft(1).ok());
    if read.is_some_and(|(read, _)| read.tiles == draft.tiles) {
        plain
    } else {
        compose(&draft.tiles, surroundings, true)
    }
}

/// A `literal` grid leaves the reader nothing to guess: for a row of monsters that spells a word,
/// say, or a door that leads nowhere.
fn compose(tiles: &Grid<Tile>, surroundings: &Surroundings, literal: bool) -> String {
    let mut legend = surroundings.legend.clone();
    let mut entries = Vec::new();
    let mut glyph_for = |tile: Tile| {
        let is_taken = |glyph| legend.get(glyph).is_some_and(|meaning| meaning != tile);
        let needs_entry = is_taken(tile.glyph())
            || !tile.is_standard()
            || (literal && tile == Tile::Ground(Terrain::Door));
        legend.glyph_for(tile).unwrap_or_else(|| {
            if !needs_entry {
                return tile.glyph();
            }
            let glyph = std::iter::once(tile.glyph()).chain('A'..='Z').chain('À'..).find(|&it| {
                legend.get(it).is_none() && (tile.is_standard() || Kind::lettered(it).is_none())
            });
            let glyph = glyph.expect("a legend is far smaller than Unicode");
            legend.define(glyph, tile);
            entries.push(format!("{glyph}={}", tile.legend_name()));
            glyph
        })
    };
    let mut known: Vec<(Tile, char)> = Vec::new();
    let mut glyph = |&tile: &Tile| {
        known.iter().find(|it| it.0 == tile).map(|it| it.1).unwrap_or_else(|| {
            known.push((tile, glyph_for(tile)));
            known[known.len() - 1].1
        })
    };
    let mut rows: Vec<String> =
        tiles.rows().map(|row| row.iter().map(&mut glyph).collect()).collect();

    let is_marker = |line: &&String| line.trim().eq_ignore_ascii_case("grid:");
    let mut lines: Vec<_> =
        surroundings.above.iter().filter(|line| !is_marker(line)).cloned().collect();
    if !entries.is_empty() {
        lines.push(format!("legend: {}", entries.join(" ")));
    }
    // A comment whose row is gone, or cannot carry it, moves below the map.
    let kept = if literal { 0 } else { rows.len().min(surroundings.beside.len()) };
    rows.iter_mut().zip(&surroundings.beside[..kept]).for_each(|(row, aside)| row.push_str(aside));
    let moved = surroundings.beside[kept..].iter().filter(|aside| !aside.is_empty());
    let mut below: Vec<_> = moved.map(|aside| format!(";{aside}")).collect();
    below.extend(surroundings.below.iter().cloned());
    if literal {
        lines.push("grid:".into());
        rows.extend(below.first().filter(|line| !line.trim().is_empty()).map(|_| String::new()));
    }
    lines.into_iter().chain(rows).chain(below).map(|line| line + surroundings.line_end).collect()
}
