//! Which blocks of rows are no map after all: a line of code, a rule, a title in a box.

use super::block::Block;
use super::page::{JudgedLine, Page, Role};
use crate::map::Legend;
use crate::map::read::lines::Row;
use crate::map::read::shapes::{is_framed, is_solid, is_wall, is_word};
use crate::map::read::spacing::Spacing;

const ORNAMENT: &str = "an ornament";

pub(super) fn mark_scraps(blocks: &mut [Block], page: &Page) {
    let legend = &page.legend;
    let has_text = page.entries.iter().any(|it| matches!(it.role, Role::Dropped(_)));
    let starts = ['P', 'S', 'p', 'A'];
    for block in blocks.iter_mut().filter(|it| it.role == Role::Row) {
        let entries = &page.entries[block.first..=block.last];
        let is_padded_square =
            entries.len() > 2 && entries.windows(2).all(|it| it[0].lines_up_with(&it[1]));
        let is_grid = is_padded_square || is_grid(&block.rows, legend);
        block.scrap = if block.has(&['@']) && page.is_own() {
            // `@property` above a line of code is more of it, where `@m` by itself is a map.
            let is_name =
                block.rows[0].text.chars().all(|c| c.is_alphanumeric() || "@ _()".contains(c));
            let is_code = |next: &JudgedLine| {
                matches!(next.role, Role::Dropped(_)) && next.line.number == block.rows[0].line + 1
            };
            (is_name && page.entries.get(block.last + 1).is_some_and(is_code)).then_some("text")
        } else if is_ornament(&block.rows, legend) {
            Some(ORNAMENT)
        } else {
            (has_text && !is_grid && !(page.is_own() && block.has(&starts))).then_some("text")
        };
    }
    // Beside an array with a wall round it, a program's other arrays are colours and the like.
    let is_array =
        |it: &Block| matches!(it.role, Role::Fixed(Spacing::Separated(_))) && it.rows[0].is_wrapped;
    let has_top_wall = |block: &Block| {
        let mut cells = block.rows[0].text.split([',', ';', ' ', '\t']).filter(|it| !it.is_empty());
        cells.next().is_some_and(|first| cells.all(|it| it == first))
    };
    if blocks.iter().any(|it| is_array(it) && has_top_wall(it)) {
        for block in blocks.iter_mut().filter(|it| is_array(it) && !has_top_wall(it)) {
            block.scrap = Some("an array with no wall");
        }
    }
    let is_map = |block: &Block| block.scrap.is_none();
    if !page.is_own() && blocks.iter().any(|it| is_map(it) && it.has(&starts)) {
        let is_bare = |it: &&mut Block| is_map(it) && !it.has(&starts) && !it.has(&['#', 'E', 'G']);
        for block in blocks.iter_mut().filter(is_bare) {
            block.scrap = Some("a picture with no start");
        }
    }
    if !blocks.iter().any(is_map) {
        // With nothing else to play, what looks like an ornament was meant as the map.
        let is_meant = |it: &&mut Block| {
            let is_walled =
                it.rows.iter().all(|row| row.text.starts_with('#') && is_framed(row.text, legend));
            it.scrap == Some(ORNAMENT)
                && (!has_text || page.is_own() || (is_walled && it.has(&['.'])))
        };
        if let Some(block) = blocks.iter_mut().rev().filter(is_meant).max_by_key(|it| it.rows.len())
        {
            block.scrap = None;
        }
    }
}

/// Lines of code or prose are ragged, and have no wall along them.
fn is_grid(rows: &[Row], legend: &Legend) -> bool {
    let is_wall = |row: &Row| row.text.trim_start().len() > 2 && is_solid(row.text, legend);
    let is_long = |row: &Row| row.text.trim_start().chars().nth(2).is_some();
    // The last row of a list has no comma.
    let width = |row: &Row| row.text.trim_end_matches([',', ';']).chars().count();
    let is_even = rows.iter().all(|row| is_long(row) && width(row) == width(&rows[0]));
    is_even
        || rows.iter().all(|row| is_framed(row.text, legend))
        || (rows.len() > 2 && rows.iter().any(is_wall))
}

/// A lone rule, or a title in a box.
fn is_ornament(rows: &[Row], legend: &Legend) -> bool {
    let is_caption = |row: &Row| {
        row.text.contains(' ') && row.text.split_whitespace().any(|it| it.len() > 2 && is_word(it))
    };
    let is_empty = |row: &Row| row.text.chars().all(|c| c == ' ' || is_wall(c, legend));
    let is_boxed_title =
        || rows.iter().any(is_caption) && rows.iter().all(|row| is_caption(row) || is_empty(row));
    rows.len() == 1 || rows.iter().all(|row| is_solid(row.text, legend)) || is_boxed_title()
}
