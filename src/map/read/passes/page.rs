//! The lines of a file, each with what the passes have made of it so far.

use crate::map::Legend;
use crate::map::read::lines::{Line, Row};
use crate::map::read::section::Claim;
use crate::map::read::spacing::Spacing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Unsettled,
    Header,
    /// Marked as one by its author, so it needs no note.
    Comment,
    /// With what it is taken for.
    Dropped(&'static str),
    Row,
    /// A row of a closed box or a table, which no neighbour can unseat.
    Fixed(Spacing),
    /// A row below `grid:`.
    Literal,
}

pub(super) const TEXT: Role = Role::Dropped("text");
/// A comment that starts with `#`. It may have been meant as a row, so it is noted.
pub(super) const HASH_COMMENT: Role = Role::Dropped("a comment");

pub(super) struct JudgedLine<'a> {
    pub line: Line<'a>,
    /// The part of the line that is, or may be, a row.
    pub row: Row<'a>,
    pub role: Role,
}

impl<'a> JudgedLine<'a> {
    pub fn of(line: Line<'a>) -> Self {
        Self { line, row: Row::of(line), role: Role::Unsettled }
    }

    /// Whether the two are equally wide, with their trailing spaces or without.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        let own = self.row.width();
        let others = other.row.width();
        own == others || own + self.line.padding == others + other.line.padding
    }
}

pub(super) struct Page<'a> {
    pub entries: Vec<JudgedLine<'a>>,
    /// The lines that have nothing but spaces.
    pub blanks: Vec<Line<'a>>,
    /// Every legend of the file together.
    pub legend: Legend,
    pub claim: Claim,
}

impl Page<'_> {
    pub fn is_own(&self) -> bool {
        self.claim != Claim::None
    }
}

/// Lines with no blank one between them.
pub(super) fn paragraphs<'a, 'b>(
    entries: &'b mut [JudgedLine<'a>],
) -> impl Iterator<Item = &'b mut [JudgedLine<'a>]> {
    entries.chunk_by_mut(|a, b| a.line.number + 1 == b.line.number)
}
