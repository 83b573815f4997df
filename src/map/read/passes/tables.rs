//! The pass that finds spreadsheets: lines with the same number of cells, each a number or a word.

use super::page::{JudgedLine, Page, Role};
use crate::map::Legend;
use crate::map::glyphs::standard_tile;
use crate::map::legend::{LONGEST_SYMBOL, tile_named};
use crate::map::read::lines::offset_in;
use crate::map::read::spacing::{Spacing, bare, number_in};

pub(super) fn tables(page: &mut Page) {
    let is_own = page.is_own();
    for mark in [',', ';', '\t', ' '] {
        let mut rest = &mut page.entries[..];
        while !rest.is_empty() {
            let (table, below) = rest.split_at_mut(length_of_table(rest, mark, &page.legend));
            if table.len() > 1 && is_table(table, mark, &page.legend, is_own) {
                settle(table, mark, &page.legend);
            }
            rest = below;
        }
    }
}

/// How many of the first lines have cells that agree. A blank line ends them, unless it cuts off a
/// single row.
fn length_of_table(entries: &[JudgedLine], mark: char, legend: &Legend) -> usize {
    let width = |entry: &JudgedLine| {
        width(inside(entry.row.text), mark).filter(|_| entry.role == Role::Unsettled)
    };
    let gap_after = |index: usize| {
        entries.get(index + 1).map_or(1, |next| next.line.number - entries[index].line.number - 1)
    };
    let is_lone_row = |index: usize| {
        let is_first = index == 0 || gap_after(index - 1) > 0;
        is_first && gap_after(index) > 0 && mark != ' ' && !is_title(&entries[index], mark, legend)
    };
    let Some(mut above) = width(&entries[0]) else { return 1 };
    for (index, entry) in entries.iter().enumerate().skip(1) {
        let gap = gap_after(index - 1);
        let is_joined = gap == 0 || (gap == 1 && (is_lone_row(index - 1) || is_lone_row(index)));
        // Trailing tabs are trimmed with the line, and a program's last row has no trailing comma.
        let is_loose = inside(entries[index - 1].row.text).ends_with(mark);
        let agrees = |width| mark == '\t' || above == width || (is_loose && above == width + 1);
        match width(entry).filter(|&it| is_joined && agrees(it)) {
            Some(width) => above = width,
            None => return index,
        }
    }
    entries.len()
}

/// A row without the brackets that a program puts round it.
fn inside(text: &str) -> &str {
    let opened = text.trim_start().trim_start_matches(['[', '{', '(']);
    if opened.len() == text.trim_start().len() || opened.starts_with([',', ';', '\t']) {
        return text;
    }
    opened.trim_end_matches([']', '}', ')', ',', ';', ' '])
}

fn width(text: &str, mark: char) -> Option<usize> {
    let cells = match mark {
        _ if !text.contains(mark) => return None,
        ' ' if !text.split_whitespace().all(|it| number_in(it).is_some() || is_tile_word(it)) => {
            return None;
        }
        ' ' => text.split_whitespace().count(),
        _ => Spacing::Separated(mark).cells(text).count() + usize::from(text.ends_with(mark)),
    };
    (cells > 2).then_some(cells)
}

fn is_tile_word(cell: &str) -> bool {
    cell.len() > 2
        && cell.len() < LONGEST_SYMBOL
        && cell.starts_with(char::is_alphabetic)
        && tile_named(cell).is_ok()
}

fn cells<'a>(entry: &JudgedLine<'a>, mark: char) -> impl Iterator<Item = &'a str> + use<'a> {
    Spacing::Separated(mark).cells(inside(entry.row.text))
}

fn is_tile(cell: &str, legend: &Legend) -> bool {
    let is_standard = |glyph: char| !glyph.is_alphabetic() && standard_tile(glyph, false).is_some();
    number_in(cell).is_some()
        || cell.parse().is_ok_and(is_standard)
        || legend.get(cell).is_some()
        || is_tile_word(cell)
}

fn is_table(table: &[JudgedLine], mark: char, legend: &Legend, is_own: bool) -> bool {
    let body = &table[usize::from(is_title(&table[0], mark, legend))..];
    let all = || body.iter().flat_map(|entry| cells(entry, mark));
    let is_token = |cell: &str| {
        cell.chars().nth(1).is_none()
            || legend.get(cell).is_some()
            || cell.parse::<f64>().is_ok()
            || cell.chars().all(|c| c.is_alphanumeric() || "_-−.:".contains(c))
    };
    // Any text may be a tile among plainer cells, unless it is a stretch of a map that has commas.
    let is_stretch = |cell: &str| !is_token(cell) && (cell.contains("##") || cell.contains(".."));
    let is_mostly_tokens = |entry| {
        2 * cells(entry, mark).filter(|cell| is_token(cell)).count() > cells(entry, mark).count()
    };
    // Spaces between single glyphs may be floor, which is for `wrapping` to tell.
    let is_spaced = mark == ' ' && all().all(|cell| cell == "0" || cell == "1");
    let is_ragged = || {
        body.iter().any(|it| it.row.text.trim_start().contains("  "))
            && all().all(|cell| cell.bytes().all(|it| it == b'1'))
    };
    body.len() > 1
        && !is_spaced
        && !all().any(is_stretch)
        && 3 * all().filter(|cell| !is_token(cell)).count() < all().count()
        && [&body[0], &body[body.len() - 1]].into_iter().all(is_mostly_tokens)
        && !(mark == ' ' && is_ragged())
        && (all().any(|cell| is_tile(cell, legend)) || (!is_own && body.len() > 2))
}

/// `My cave,,,` or the numbers or letters of the columns.
fn is_title(entry: &JudgedLine, mark: char, legend: &Legend) -> bool {
    let mut filled = cells(entry, mark).filter(|cell| !cell.is_empty());
    let is_words = |cell: &str| cell.chars().nth(1).is_some() && !is_tile(cell, legend);
    let counts = |(cell, column)| number_in(cell) == Some(column);
    let spells = |(cell, letter): (&str, u8)| cell.as_bytes().eq_ignore_ascii_case(&[letter]);
    let is_ruler =
        cells(entry, mark).zip(0..).all(counts) || cells(entry, mark).zip(b'a'..=b'z').all(spells);
    is_ruler || (filled.next().is_some_and(is_words) && filled.next().is_none())
}

fn settle(table: &mut [JudgedLine], mark: char, legend: &Legend) {
    let is_empty =
        |entry: &JudgedLine| entry.row.text.split(mark).all(|cell| bare(cell).is_empty());
    let has_title = is_title(&table[0], mark, legend);
    let titles = usize::from(has_title);
    let top = titles + table[titles..].iter().take_while(|it| is_empty(it)).count();
    let bottom = table.len() - table.iter().rev().take_while(|it| is_empty(it)).count();
    for (index, entry) in table.iter_mut().enumerate() {
        entry.role = match index {
            0 if has_title => Role::Dropped("a title"),
            _ if !(top..bottom).contains(&index) => Role::Dropped("empty cells"),
            _ => Role::Fixed(Spacing::Separated(mark)),
        };
        let text = inside(entry.row.text);
        let before = &entry.row.text[..offset_in(entry.row.text, text)];
        entry.row.skip(before.chars().count());
        entry.row.text = text;
    }
}
