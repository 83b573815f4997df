//! The passes that settle a line by the lines around it.

use std::collections::BTreeSet;

use super::page::{JudgedLine, Page, Role, TEXT, paragraphs};
use crate::map::Legend;
use crate::map::glyphs::standard_terrain;
use crate::map::read::lines::Row;
use crate::map::read::shapes::{is_framed, is_solid, is_title, is_word};
use crate::sort;

/// Below a line of one glyph, lines of its width with that glyph at each end are rows.
pub(super) fn outlines(page: &mut Page) {
    for paragraph in paragraphs(&mut page.entries) {
        let mut top = 0;
        while let Some(first) = paragraph.get(top) {
            let text = first.row.text.trim_start();
            let width = first.row.width();
            let glyph = text
                .chars()
                .next()
                .filter(|&it| standard_terrain(it).is_none() && text.chars().all(|c| c == it));
            let goes_on = |entry: &&JudgedLine| {
                let ends = |glyph| {
                    entry.row.text.trim_start().starts_with(glyph)
                        && entry.row.text.ends_with(glyph)
                };
                entry.role == Role::Unsettled
                    && glyph.is_some_and(ends)
                    && entry.row.width() == width
            };
            let rows = paragraph[top..].iter().take_while(goes_on).count();
            if rows > 2 {
                for entry in &mut paragraph[top..top + rows] {
                    entry.role = Role::Row;
                }
            }
            top += rows.max(1);
        }
    }
}

/// In another game's file, a line of spaces that is as wide as the rows round it is one of them,
/// such as the sky of a platform game.
pub(super) fn rows_of_spaces(page: &mut Page) {
    if page.is_own() {
        return;
    }
    let mut rows = Vec::new();
    for run in page.blanks.chunk_by(|a, b| a.number + 1 == b.number && a.padding == b.padding) {
        let first = JudgedLine::of(run[0]);
        let last = run[run.len() - 1];
        let is_like = |number| {
            let found = page.entries.binary_search_by_key(&number, |it| it.line.number);
            found.is_ok_and(|index| page.entries[index].lines_up_with(&first))
        };
        if is_like(first.line.number - 1) && is_like(last.number + 1) {
            rows.extend(run.iter().copied().map(JudgedLine::of));
        }
    }
    page.entries.extend(rows);
    sort::by_key(&mut page.entries, |entry| entry.line.number);
}

/// In another game's file, lines of one width are a grid, whatever their glyphs. It takes three,
/// since two titles are often as long as each other.
pub(super) fn rectangles(page: &mut Page) {
    let has_rows =
        page.entries.iter().any(|it| matches!(it.role, Role::Row | Role::Fixed(_) | Role::Literal));
    if page.is_own() && has_rows {
        return;
    }
    let is_own = page.is_own();
    let could_be_row = |JudgedLine { role, row, .. }: &JudgedLine| {
        *role != TEXT || (!is_own && repeats_a_few_glyphs(row))
    };
    let is_open = |entry: &JudgedLine| [Role::Unsettled, Role::Row, TEXT].contains(&entry.role);
    let goes_on = |a: &JudgedLine, b: &JudgedLine| is_open(a) && is_open(b) && a.lines_up_with(b);
    for run in paragraphs(&mut page.entries).flat_map(|it| it.chunk_by_mut(goes_on)) {
        let ends = run.iter().position(could_be_row).zip(run.iter().rposition(could_be_row));
        let Some((first, last)) = ends else { continue };
        if last - first > 1 || (last > first && !has_rows) {
            for entry in &mut run[first..=last] {
                entry.role = Role::Row;
            }
        }
    }
}

/// A row of letters does, and words do not.
fn repeats_a_few_glyphs(row: &Row) -> bool {
    let mut glyphs = BTreeSet::new();
    glyphs.extend(row.text.chars());
    3 * glyphs.len() < row.width()
}

/// A doubtful line is a row if it is as wide as a row beside it that is no outer wall, or if it
/// lies between two rows and has no words. All that is left is text.
pub(super) fn lined_up(page: &mut Page) {
    let legend = &page.legend;
    let is_own = page.is_own();
    for run in runs(&mut page.entries) {
        for index in (0..run.len()).chain((0..run.len()).rev()) {
            let JudgedLine { row, role: Role::Unsettled, .. } = run[index] else { continue };
            let is_inner = index > 0 && index + 1 < run.len();
            if !is_inner && is_title(row.text) && !is_framed(row.text, legend) {
                continue;
            }
            let beside = rows_beside(run, index);
            let is_open = |other: &&JudgedLine| !is_solid(other.row.text, legend);
            let has_wall = row.text.starts_with('#') || row.text.ends_with('#');
            let is_walled_in = is_inner && (has_wall || is_framed(row.text, legend));
            let lines_up =
                |it: &&JudgedLine| it.row.width() == row.width() && (is_walled_in || is_open(it));
            let has_words = row.text.split_whitespace().any(is_word) && (is_own || !is_walled_in);
            if beside.iter().any(lines_up)
                || (beside.len() == 2 && !has_words && beside.iter().any(is_open))
            {
                run[index].role = Role::Row;
            }
        }
    }
    for entry in page.entries.iter_mut().filter(|it| it.role == Role::Unsettled) {
        entry.role = TEXT;
    }
}

/// What lies outside a closed wall, and is made of other stuff, is an underline or a label. This
/// pass takes back rows.
pub(super) fn labels(page: &mut Page) {
    let legend = &page.legend;
    for run in runs(&mut page.entries) {
        for index in 0..run.len() {
            let text = run[index].row.text.trim_start();
            let beside = rows_beside(run, index);
            let is_other_wall = |other: &JudgedLine| {
                let wall = other.row.text.trim_start();
                wall.len() > 2
                    && is_solid(wall, legend)
                    && !wall.starts_with(|glyph| text.contains(glyph))
            };
            if !beside.is_empty() && beside.into_iter().all(is_other_wall) && is_label(text, legend)
            {
                run[index].role = Role::Dropped("a label outside the wall");
            }
        }
    }
}

fn rows_beside<'a, 'b>(run: &'b [JudgedLine<'a>], index: usize) -> Vec<&'b JudgedLine<'a>> {
    let beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|it| run.get(it));
    beside.filter(|it| it.role == Role::Row).collect()
}

/// Neighbouring lines of which none is known to be text.
fn runs<'a, 'b>(
    entries: &'b mut [JudgedLine<'a>],
) -> impl Iterator<Item = &'b mut [JudgedLine<'a>]> {
    let is_open = |entry: &JudgedLine| matches!(entry.role, Role::Unsettled | Role::Row);
    paragraphs(entries).flat_map(move |it| it.chunk_by_mut(move |a, b| is_open(a) && is_open(b)))
}

fn is_label(text: &str, legend: &Legend) -> bool {
    let is_rule = text.chars().all(|glyph| "-=*─━═".contains(glyph));
    let has_ground = text.contains(['.', '~', '"', '$', '>', '_', '·']) && text.len() > 2;
    is_rule || !(has_ground || text.contains('@') || (is_framed(text, legend) && text.len() > 2))
}
