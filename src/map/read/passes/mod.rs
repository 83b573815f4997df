//! Finding the maps in a file as people type and paste them.
//!
//! Each pass has one rule, and settles the lines that the rule covers. A line that a pass drops
//! carries the reason, and every such line ends up in a note.

mod blocks;
mod boxes;
mod neighbours;
mod scraps;
mod shapes;
mod tables;
mod text;
mod wrapping;

pub(super) use wrapping::line_up;

use super::lines::{Line, Row};
use super::section::Section;
use super::spacing::Spacing;
use super::{Claim, Fault, Format};
use crate::map::Legend;

/// In order. A pass leaves alone what an earlier one has settled, unless it says otherwise.
const PASSES: [fn(&mut Page); 13] = [
    text::headers,
    boxes::closed_boxes,
    text::ownership,
    tables::tables,
    text::size_lines,
    text::comments,
    neighbours::outlines,
    text::asides,
    shapes::each_by_itself,
    neighbours::rows_of_spaces,
    neighbours::rectangles,
    neighbours::lined_up,
    neighbours::labels,
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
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

const TEXT: Role = Role::Dropped("text");
/// A comment that starts with `#`. It may have been meant as a row, so it is noted.
const HASH_COMMENT: Role = Role::Dropped("a comment");

struct JudgedLine<'a> {
    line: Line<'a>,
    /// The part of the line that is, or may be, a row.
    row: Row<'a>,
    role: Role,
}

impl<'a> JudgedLine<'a> {
    fn of(line: Line<'a>) -> Self {
        Self { line, row: Row::of(line), role: Role::Unsettled }
    }

    /// Whether the two are equally wide, with their trailing spaces or without.
    fn lines_up_with(&self, other: &Self) -> bool {
        let own = self.row.width();
        let others = other.row.width();
        own == others || own + self.line.padding == others + other.line.padding
    }
}

struct Page<'a> {
    entries: Vec<JudgedLine<'a>>,
    /// The lines that have nothing but spaces.
    blanks: Vec<Line<'a>>,
    /// Every legend of the file together.
    legend: Legend,
    claim: Claim,
}

impl Page<'_> {
    fn is_own(&self) -> bool {
        self.claim != Claim::None
    }
}

/// Lines with no blank one between them.
fn paragraphs<'a, 'b>(
    entries: &'b mut [JudgedLine<'a>],
) -> impl Iterator<Item = &'b mut [JudgedLine<'a>]> {
    entries.chunk_by_mut(|a, b| a.line.number + 1 == b.line.number)
}

/// The maps, and what makes the file Quarry's own. `answers` and `format` are the flags.
///
/// An answer must not move the grid that it is about. So in a file with no header, the answers
/// help to find the rows only if they name a glyph that was not found without them.
pub(super) fn run<'a>(
    lines: &[Line<'a>],
    blanks: &[Line<'a>],
    answers: &Legend,
    format: Option<Format>,
) -> Result<(Vec<Section<'a>>, Claim), Fault> {
    let settle = |legend: &Legend| {
        let mut page = Page {
            entries: lines.iter().copied().map(JudgedLine::of).collect(),
            blanks: blanks.to_vec(),
            legend: legend.clone(),
            claim: if format == Some(Format::Typed) { Claim::Header } else { Claim::None },
        };
        for pass in PASSES {
            pass(&mut page);
        }
        Ok((blocks::sections(&page)?, page.claim))
    };
    let (sections, claim) = settle(&Legend::default())?;
    let rows = || sections.iter().flat_map(|it| &it.rows);
    let is_found = |(glyph, _): (&str, _)| glyph == " " || rows().any(|it| it.text.contains(glyph));
    if answers.is_empty() || (claim != Claim::Header && answers.entries().all(is_found)) {
        return Ok((sections, claim));
    }
    settle(answers)
}
