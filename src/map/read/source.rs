//! Where a map's parts stand in the text of its file, so that one can be changed and the rest kept.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Levels;
use super::lines::{Row, lines_of, offset_in};
use super::spacing::Spacing;
use crate::map::{HeaderKey, Legend};

/// Every place is a byte of the file's text.
pub(in crate::map) struct Source<'a> {
    pub text: &'a str,
    pub rows: Vec<SourceRow>,
    spacing: Spacing,
    pub header_lines: BTreeMap<HeaderKey, Range<usize>>,
    /// The start of the line at which a new line of the header goes.
    pub header_end: usize,
    /// Whether the rows are below a `grid:`.
    pub is_literal: bool,
    /// The file's own, as it stands at this map.
    pub legend: &'a Legend,
}

pub(in crate::map) struct SourceRow {
    /// Without its line end.
    pub line: Range<usize>,
    pub cells: Range<usize>,
}

impl Source<'_> {
    /// The cells that are written in a row. The rest of the map's width is past its end.
    pub fn cells(&self, y: usize) -> Vec<Range<usize>> {
        let cells = self.spacing.cells(&self.text[self.rows[y].cells.clone()]);
        cells.map(|cell| range_in(self.text, cell)).collect()
    }

    pub fn line_end(&self) -> &'static str {
        ["\r\n", "\n", "\r"].into_iter().find(|it| self.text.contains(it)).unwrap_or("\n")
    }

    /// A line with its trailing blanks and its line end.
    pub fn whole(&self, line: &Range<usize>) -> Range<usize> {
        let rest = &self.text[line.end..];
        let ending = |at: usize| at + if rest[at..].starts_with("\r\n") { 2 } else { 1 };
        line.start..line.end + rest.find(['\r', '\n']).map_or(rest.len(), ending)
    }

    /// Where the line after the last row starts.
    pub fn end(&self) -> usize {
        self.rows.last().map_or(0, |row| self.whole(&row.line).end)
    }

    /// What stands between two cells.
    pub fn filler(&self) -> &str {
        match (self.spacing, &self.cells(0)[..]) {
            (Spacing::Every(_) | Spacing::Separated(_), [first, second, ..]) => {
                &self.text[first.end..second.start]
            }
            _ => "",
        }
    }
}

fn range_in(text: &str, part: &str) -> Range<usize> {
    offset_in(text, part)..offset_in(text, part) + part.len()
}

impl Levels<'_> {
    /// `level` is counted from 1, and must be in the file.
    pub(in crate::map) fn source(&self, level: usize) -> Source<'_> {
        let text = self.file.text();
        let section = &self.sections[level - 1];
        let line = |number| self.line(number).map(|line| range_in(text, line));
        let row = |row: &Row| {
            let cells = range_in(text, row.text);
            SourceRow { line: line(row.line).unwrap_or(cells.clone()), cells }
        };
        let rows: Vec<_> = section.rows.iter().map(row).collect();
        let top = section.grid_line.unwrap_or(section.rows[0].line);
        let last_above = section.header_lines.values().filter(|&&number| number < top).max();
        // The line after the last of the header, blank or not; or else the top of the map.
        let after = |last: Range<usize>| lines_of(&text[last.start..]).nth(1);
        let after = last_above.and_then(|&number| line(number)).and_then(after);
        let above = after.map(|it| offset_in(text, it.text)).or(line(top).map(|it| it.start));
        let header_lines = section.header_lines.iter();
        Source {
            text,
            spacing: section.spacing,
            header_lines: header_lines.filter_map(|(&key, &it)| Some((key, line(it)?))).collect(),
            header_end: above.unwrap_or(rows[0].line.start),
            rows,
            is_literal: section.is_literal(),
            legend: &section.legend,
        }
    }
}
