//! Finding the maps in a file as people type and paste them.
//!
//! Each pass has one rule, and settles the lines that the rule covers. A line that a pass drops
//! carries the reason, and every such line ends up in a note.

mod block;
mod boxes;
mod maps;
mod neighbours;
mod page;
mod scraps;
mod tables;
mod text;

use super::lines::Line;
use super::section::{Claim, Section};
use super::{Fault, Format};
use crate::map::Legend;
use page::{JudgedLine, Page};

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
    text::each_by_itself,
    neighbours::rows_of_spaces,
    neighbours::rectangles,
    neighbours::lined_up,
    neighbours::labels,
];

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
        Ok((maps::sections(&page)?, page.claim))
    };
    let (sections, claim) = settle(&Legend::default())?;
    let rows = || sections.iter().flat_map(|it| &it.rows);
    let is_found = |(glyph, _): (&str, _)| glyph == " " || rows().any(|it| it.text.contains(glyph));
    if answers.is_empty() || (claim != Claim::Header && answers.entries().all(is_found)) {
        return Ok((sections, claim));
    }
    settle(answers)
}
