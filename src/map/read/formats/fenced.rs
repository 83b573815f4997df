//! Cutting maps out of the code and data around them, and the formats that need no more than that.

use super::layout::Layout;
use crate::map::HeaderKey;
use crate::map::read::lines::{Line, MAX_LINES, Row, too_many_lines};
use crate::map::read::preamble::{Preamble, split_entry};
use crate::map::read::section::Sections;
use crate::map::read::wrapping::line_up;
use crate::map::read::{Fault, Format};

const OUTSIDE: &str = "no part of the grid";

/// What a line is to a format.
pub(super) enum Part<'a> {
    Open,
    /// With what stands before the closing mark, which is the last row unless it is blank.
    Close(&'a str),
    Name(&'a str),
    /// One that the format reads by itself.
    Heeded,
    Other,
}

pub(super) fn value_of<'a>(line: &Line<'a>, keys: &[&str]) -> Option<&'a str> {
    let (key, value) = split_entry(line.text)?;
    keys.iter().any(|it| it.eq_ignore_ascii_case(key)).then_some(value)
}

/// The maps between each line that opens one and the line that closes it.
pub(super) fn between<'a>(lines: &[Line<'a>], part: fn(&Line<'a>) -> Part<'a>) -> Sections<'a> {
    let mut preamble = Preamble::default();
    let mut name = None;
    // The first line of the map that is open, and its rows so far.
    let mut open: Option<(usize, Vec<Row>)> = None;
    for line in lines {
        match (part(line), &mut open) {
            (_, Some(_)) if line.number > MAX_LINES => return Err(too_many_lines()),
            (Part::Close(last), Some((_, rows))) => {
                if !last.trim().is_empty() {
                    push_row(rows, Line { text: last, ..*line });
                }
                if let Some((_, rows)) = open.take()
                    && !rows.is_empty()
                {
                    _ = preamble.add_map(rows)?.header.set(HeaderKey::Name, name.take());
                }
            }
            (_, Some((_, rows))) => push_row(rows, *line),
            (Part::Open, None) => open = Some((line.number, Vec::new())),
            (Part::Name(value), None) => name = Some(value),
            (Part::Heeded, None) => {}
            (Part::Close(_) | Part::Other, None) => preamble.drop_line(*line, OUTSIDE),
        }
    }
    let cure = "close it with the line that ends a map, such as `ENDMAP`";
    match open {
        Some((number, _)) => Err(Fault::at(number, 0, "this map never ends", cure)),
        None => Ok(preamble.finish()),
    }
}

/// A row of nothing but rock is a blank line, and is put back.
fn push_row<'a>(rows: &mut Vec<Row<'a>>, line: Line<'a>) {
    let gap = rows.last().map_or(0, |last| line.number - last.line - 1);
    rows.extend((0..gap).map(|_| Row { text: &line.text[..0], ..Row::of(line) }));
    rows.push(Row::of(line));
}

/// The maps that each run of rows makes. `row` gives the part of a line that is one.
fn runs<'a>(lines: &[Line<'a>], row: fn(&Line<'a>) -> Option<Row<'a>>) -> Sections<'a> {
    let mut preamble = Preamble::default();
    let mut name = None;
    for run in lines.chunk_by(|a, b| a.number + 1 == b.number && row(a).and(row(b)).is_some()) {
        let rows: Vec<_> = run.iter().filter_map(row).collect();
        match value_of(&run[0], &["name", "N"]) {
            // Older files number their vaults: `N:5:Lesser vault`.
            Some(value) => name = value.rsplit(':').next(),
            None if rows.is_empty() => preamble.drop_line(run[0], OUTSIDE),
            None => _ = preamble.add_map(rows)?.header.set(HeaderKey::Name, name.take()),
        }
    }
    Ok(preamble.finish())
}

pub(super) const ANGBAND: Layout = Layout {
    format: Format::Angband,
    has_keywords: true,
    recognises: |lines| {
        let is_row = |line: &Line| line.text.starts_with("D:") && line.text.contains(['#', '%']);
        lines.windows(2).any(|pair| pair.iter().all(is_row))
    },
    sections: |lines| {
        runs(lines, |&line| {
            line.text.strip_prefix("D:").map(|text| Row { text, column: 2, ..Row::of(line) })
        })
    },
};

pub(super) const CUB3D: Layout = Layout {
    format: Format::Cub3d,
    has_keywords: true,
    recognises: |lines| {
        let sets = |line: &Line, key: &str| {
            line.text.trim_start().strip_prefix(key).is_some_and(|it| it.starts_with([' ', '\t']))
        };
        ["NO", "SO", "WE", "EA"].iter().all(|key| lines.iter().any(|line| sets(line, key)))
    },
    sections: |lines| {
        // Every other line starts with the name of a texture or a colour.
        let mut sections = runs(lines, |&line| {
            line.text.trim_start().starts_with(|c: char| c.is_ascii_digit()).then(|| Row::of(line))
        })?;
        for section in &mut sections {
            line_up(section);
        }
        Ok(sections)
    },
};

pub(super) const SOKOBAN_XML: Layout = Layout {
    format: Format::Sokoban,
    has_keywords: true,
    recognises: |lines| lines.iter().any(|it| it.text.trim_start().starts_with("<SokobanLevels")),
    sections: |lines| {
        runs(lines, |&line| {
            let (before, row) = line.text.strip_suffix("</L>")?.split_once("<L>")?;
            Some(Row { text: row, column: before.chars().count() + "<L>".len(), ..Row::of(line) })
        })
    },
};
