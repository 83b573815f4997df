//! A line of a file, and the part of one that is a row of a map.

use super::Fault;
use crate::map::glyphs::is_invisible;

/// Bounds the index of lines, which for tiny lines is many times the size of the file.
pub(super) const MAX_LINES: usize = 1_000_000;

pub(super) fn too_many_lines() -> Fault {
    Fault::whole("over the limit of 1,000,000 lines (4096 for one map)", "split it up")
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
    /// The bytes of blanks that were trimmed from its end.
    pub padding: usize,
}

/// The lines without their trailing blanks, whichever way they end.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    // DOS editors end a file with Ctrl-Z.
    let is_blank = |c: char| c.is_whitespace() || is_invisible(c) || c == '\x1a';
    let lines = text.split_terminator('\n').flat_map(|it| it.trim_end_matches('\r').split('\r'));
    lines.zip(1..).map(move |(text, number)| {
        let trimmed = text.trim_end_matches(is_blank);
        let padding = text.len() - trimmed.len();
        Line { number, text: trimmed.trim_start_matches(is_invisible), padding }
    })
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The characters of the line that come before `text`.
    pub column: usize,
    pub text: &'a str,
    /// Whether there is more than indentation before `text`, such as a quote or a line number.
    pub is_wrapped: bool,
}

impl<'a> Row<'a> {
    pub fn of(line: Line<'a>) -> Self {
        Self { line: line.number, column: 0, text: line.text, is_wrapped: false }
    }

    pub fn width(&self) -> usize {
        if self.text.is_ascii() {
            return self.text.len();
        }
        self.text.chars().filter(|&c| !is_invisible(c)).count()
    }

    pub fn indentation(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    pub fn skip(&mut self, characters: usize) {
        let bytes: usize = self.text.chars().take(characters).map(char::len_utf8).sum();
        self.is_wrapped |= !self.text[..bytes].trim().is_empty();
        self.text = &self.text[bytes..];
        self.column += characters;
    }
}

/// Drops the indentation that all rows share.
pub(super) fn dedent(rows: &mut [Row]) {
    let common = rows.iter().filter(|row| !row.text.is_empty()).map(Row::indentation).min();
    for row in rows {
        row.skip(common.unwrap_or(0));
    }
}

/// Where `part`, which is a slice of `whole`, starts in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr() as usize - whole.as_ptr() as usize
}
