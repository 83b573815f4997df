//! The maps of the MovingAI pathfinding benchmarks.

use super::layout::Layout;
use crate::map::MAX_SIDE;
use crate::map::read::lines::{Line, Row, dedent};
use crate::map::read::preamble::Preamble;
use crate::map::read::section::Sections;
use crate::map::read::{Fault, Format};
use crate::text::{count, excerpt};

pub(super) const LAYOUT: Layout =
    Layout { format: Format::Movingai, has_keywords: true, recognises, sections };

fn entry<'a>(line: &Line<'a>, key: &str) -> Option<&'a str> {
    let (word, value) = line.text.trim_start().split_once([' ', '\t', '\u{a0}', ':'])?;
    word.eq_ignore_ascii_case(key).then(|| value.trim())
}

fn starts_grid(line: &Line) -> bool {
    line.text.trim().trim_end_matches(':').eq_ignore_ascii_case("map")
}

/// Without `type octile`, it takes the rest of the header and a row of the format's glyphs.
fn recognises(lines: &[Line]) -> bool {
    let head = &lines[..lines.len().min(20)];
    let value = |key| head.iter().find_map(|line| entry(line, key));
    let has_grid = head.windows(2).any(|pair| starts_grid(&pair[0]) && is_row(&pair[1]));
    // `width: 5` with no type may as well be a note above a typed map.
    let is_formal = value("type").is_some() || !head.iter().any(|line| line.text.contains(':'));
    value("type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
        || (value("height").and(value("width")).is_some() && has_grid && is_formal)
}

fn is_row(line: &Line) -> bool {
    line.text.trim_start().chars().all(|glyph| ".GSW@OT".contains(glyph))
}

fn sections<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let cure = "start with the lines `type octile`, `height N`, `width N` and `map`";
    let missing =
        |key| Fault::at(lines[0].number, 0, format!("the header has no `{key}` line"), cure);
    let grid = lines.iter().position(starts_grid);
    let (header, body) = lines.split_at(grid.ok_or_else(|| missing("map"))? + 1);
    let side = |key| {
        let (line, value) = header
            .iter()
            .find_map(|line| Some((line, entry(line, key)?)))
            .ok_or_else(|| missing(key))?;
        let cause = format!(
            "the {key} is `{}`: it must be from 1 to the limit of 4096",
            excerpt(value, 20)
        );
        let column = line.text.chars().count() - value.chars().count();
        let size = value.parse().ok().filter(|size| (1..=MAX_SIDE).contains(size));
        size.ok_or_else(|| {
            Fault::at(line.number, column, cause, "mend the header, or crop the map")
        })
    };
    let height = side("height")?;
    let width = side("width")?;

    // Anything after the last row is a note, unless it looks like one row more.
    let found =
        body.len().min(height) + body.iter().skip(height).take_while(|it| is_row(it)).count();
    let mismatch = "mend the header or the rows, so that they agree";
    if found != height {
        let cause = format!("the height is {height}, but the map has {}", count(found, "row"));
        let line = body.get(height).unwrap_or(&lines[lines.len() - 1]);
        return Err(Fault::at(line.number, 0, cause, mismatch));
    }
    let mut rows: Vec<_> = body[..height].iter().copied().map(Row::of).collect();
    dedent(&mut rows);
    for row in &rows {
        let tiles = row.text.chars().count();
        if tiles != width {
            let cause = format!("the width is {width}, but this row has {}", count(tiles, "tile"));
            return Err(Fault::at(row.line, row.column + tiles.min(width), cause, mismatch));
        }
    }
    let mut preamble = Preamble::default();
    preamble.add_map(rows)?;
    for &line in &body[height..] {
        preamble.drop_line(line, "text");
    }
    Ok(preamble.finish())
}
