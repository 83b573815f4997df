//! Telling rows of a map from text by the lines around them.

use super::prose::{LineKind, is_framed, is_solid, is_title, is_wall, is_word};
use crate::map::read::Legend;
use crate::map::read::section::{Row, Section};

pub(super) fn width(row: &Row) -> usize {
    row.text.chars().count()
}

/// Whether `text` has at each end the one glyph that `top` is made of, whatever glyph that is.
pub(super) fn continues_outline(top: &Row, text: &str) -> bool {
    let (top, text) = (top.text.trim_start(), text.trim_start());
    let is_outline = |glyph| text.ends_with(glyph) && top.chars().all(|it| it == glyph);
    text.starts_with(|glyph: char| glyph.is_alphabetic() && is_outline(glyph))
        && text.chars().count() == top.chars().count()
}

/// Decides each doubtful line by its neighbours.
pub(super) fn settle(run: &mut [(Row, LineKind)], legend: &Legend) {
    let solid: Vec<_> = run.iter().map(|(row, _)| is_solid(row.text, legend)).collect();
    let rows_beside = |run: &[(Row, LineKind)], index: usize| -> Vec<usize> {
        let is_row = |&other: &usize| run.get(other).is_some_and(|it| it.1 == LineKind::Row);
        [index.wrapping_sub(1), index + 1].into_iter().filter(is_row).collect()
    };
    for index in (0..run.len()).chain((0..run.len()).rev()) {
        let (row, LineKind::Doubtful) = run[index] else { continue };
        if (index == 0 || index + 1 == run.len())
            && is_title(row.text)
            && !is_framed(row.text, legend)
        {
            continue;
        }
        let beside = rows_beside(run, index);
        let lines_up = |&other: &usize| width(&run[other].0) == width(&row);
        let is_open = |&other: &usize| !solid[other];
        let is_walled_in = index > 0 && index + 1 < run.len() && is_framed(row.text, legend);
        let is_between = beside.len() == 2 && !row.text.split_whitespace().any(is_word);
        if beside.iter().any(|it| lines_up(it) && (is_walled_in || is_open(it)))
            || (is_between && beside.iter().any(is_open))
        {
            run[index].1 = LineKind::Row;
        }
    }
    // What lies outside a closed wall, and is made of other stuff, is an underline or a label.
    for index in 0..run.len() {
        let (text, beside) = (run[index].0.text.trim_start(), rows_beside(run, index));
        let is_other_wall = |&other: &usize| {
            let wall = run[other].0.text.trim_start();
            solid[other] && wall.len() > 2 && !wall.starts_with(|glyph| text.contains(glyph))
        };
        if !beside.is_empty() && beside.iter().all(is_other_wall) && is_label(text, legend) {
            run[index].1 = LineKind::Text;
        }
    }
}

fn is_label(text: &str, legend: &Legend) -> bool {
    let is_rule = text.chars().all(|glyph| "-=*─━═".contains(glyph));
    let has_ground = text.contains(['.', '~', '"', '$', '>', '_', '·']) && text.len() > 2;
    is_rule || !(has_ground || text.contains('@') || (is_framed(text, legend) && text.len() > 2))
}

/// A lone rule, or a title in a box.
pub(super) fn is_ornament(rows: &[Row], legend: &Legend) -> bool {
    let is_caption = |row: &Row| row.text.split_whitespace().any(|it| it.len() > 2 && is_word(it));
    let is_empty = |row: &Row| row.text.chars().all(|c| c == ' ' || is_wall(c, legend));
    let has_player = rows.iter().any(|row| row.text.contains('@'));
    let is_boxed_title =
        || rows.iter().any(is_caption) && rows.iter().all(|row| is_caption(row) || is_empty(row));
    !has_player
        && (rows.len() == 1
            || is_boxed_title()
            || rows.iter().all(|row| is_solid(row.text, legend)))
}

/// Whether `rows` carry on a walled map that a stray blank line has cut in two.
pub(super) fn is_rest_of(section: &Section, rows: &[Row]) -> bool {
    let (legend, above) = (&*section.legend, &section.rows);
    let (end, start) = (&above[above.len() - 1], &rows[0]);
    let is_open = |row: &Row| {
        let walls = row.text.chars().filter(|&c| is_wall(c, legend)).count();
        is_framed(row.text, legend) && walls + 2 < row.text.trim_start().chars().count()
    };
    !section.literal
        && end.line + 2 == start.line
        && if width(end) == width(start) {
            is_open(end) || is_open(start)
        } else {
            is_open(end) && is_open(start)
        }
        && is_solid(above[0].text, legend)
        && is_solid(rows[rows.len() - 1].text, legend)
}
