//! Where a map's parts stand in the text of its file, so that one can be changed and the rest kept.

use std::ops::Range;

use super::Levels;
use super::lines::{Line, Row, lines_of, offset_in};
use super::preamble::Statement;
use super::section::Section;
use super::shapes::{is_comment, is_row};
use super::spacing::Spacing;
use crate::map::{HeaderKey, Legend};

/// Every place is a byte of the file's text.
pub(in crate::map) struct Source<'a> {
    pub text: &'a str,
    pub rows: Vec<SourceRow>,
    spacing: Spacing,
    /// The lines that set a key for this map, or would if no other line did.
    pub header_lines: Vec<(HeaderKey, Range<usize>)>,
    /// The start of the line at which a new line of the header goes.
    pub header_end: usize,
    /// Whether the rows are below a `grid:`.
    pub is_literal: bool,
    /// Whether blank lines and headers keep every other line away from the rows.
    pub stands_apart: bool,
    /// The starts of the lines next to the map that would be rows without it, such as an underline.
    pub strays: Vec<usize>,
    /// The file's own, as it stands at this map.
    pub legend: &'a Legend,
}

pub(in crate::map) struct SourceRow {
    /// Without its line end.
    pub line: Range<usize>,
    pub cells: Range<usize>,
}

impl<'a> Source<'a> {
    /// `level` is counted from 1, and must be in the file.
    pub fn of(levels: &'a Levels, level: usize) -> Self {
        let Levels { text, lines, sections, .. } = levels;
        let section = &sections[level - 1];
        let next = sections.get(level);
        let index_of = |row: &Row| lines.partition_point(|it| it.number < row.line);
        let first = |section: &Section| index_of(&section.rows[0]);
        let last = |section: &Section| index_of(&section.rows[section.rows.len() - 1]);
        let previous = level.checked_sub(2).map(|index| last(&sections[index]));
        let above = &lines[previous.map_or(0, |it| it + 1)..first(section)];
        let below = &lines[last(section) + 1..next.map_or(lines.len(), first)];

        let range = |line: &Line| range_in(text, line.text);
        let keyed = |line: &Line| match Statement::of(line.text)? {
            Statement::Header(key, _) => Some((key, range(line))),
            _ => None,
        };
        // A header below a map counts only if there is no other map.
        let header = above.iter().chain(if sections.len() == 1 { below } else { &[] });
        let top = above
            .iter()
            .find(|it| Some(it.number) == section.grid_line)
            .unwrap_or(&lines[first(section)]);
        let last_key = above.iter().rfind(|it| it.number < top.number && keyed(it).is_some());
        let after_keys = last_key.and_then(|it| lines_of(&text[range(it).start..]).nth(1));

        let touching = |from: usize, lines: &mut dyn Iterator<Item = &Line<'a>>| {
            let joined = (1..).zip(lines).take_while(|(gap, it)| it.number.abs_diff(from) == *gap);
            joined.map(|it| *it.1).filter(|it| Statement::of(it.text).is_none()).collect::<Vec<_>>()
        };
        let mut beside = touching(section.rows[0].line, &mut above.iter().rev());
        beside.extend(touching(lines[last(section)].number, &mut below.iter()));
        beside.retain(|it| !is_comment(it.text));
        let has_header = |lines: &[Line]| lines.iter().any(|it| Statement::of(it.text).is_some());
        let is_stray = |it: &&Line| is_row(it.text, &section.legend) == Some(true);
        let row = |row: &Row| SourceRow {
            line: range(&lines[index_of(row)]),
            cells: range_in(text, row.text),
        };
        Self {
            text,
            rows: section.rows.iter().map(row).collect(),
            spacing: section.spacing,
            header_lines: header.filter_map(keyed).collect(),
            header_end: range(&after_keys.unwrap_or(*top)).start,
            is_literal: section.is_literal(),
            stands_apart: beside.is_empty()
                && (previous.is_none() || has_header(above))
                && (next.is_none() || has_header(below)),
            strays: beside.iter().filter(is_stray).map(|it| range(it).start).collect(),
            legend: &section.legend,
        }
    }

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

    /// Whether something stands between every two cells.
    pub fn is_spaced(&self) -> bool {
        self.spacing != Spacing::Plain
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
