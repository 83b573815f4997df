//! Which rows belong together.

use super::page::{HASH_COMMENT, JudgedLine, Page, Role};
use crate::map::Legend;
use crate::map::read::lines::Row;
use crate::map::read::shapes::{is_framed, is_solid, is_wall};
use crate::map::read::spacing::Spacing;
use crate::map::read::wrapping::listed_rows;

/// Rows that may be one map.
pub(super) struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    /// The entries that it spans.
    pub first: usize,
    pub last: usize,
    pub role: Role,
    pub note: Option<&'static str>,
    /// What it is, if it is no map.
    pub scrap: Option<&'static str>,
}

impl<'a> Block<'a> {
    fn new(rows: Vec<Row<'a>>, index: usize, role: Role) -> Self {
        Self { rows, first: index, last: index, role, note: None, scrap: None }
    }

    fn end(&self) -> &Row<'a> {
        &self.rows[self.rows.len() - 1]
    }

    fn append(&mut self, other: Self, note: &'static str) {
        self.rows.extend(other.rows);
        self.last = other.last;
        self.note = Some(note);
    }

    pub fn has(&self, glyphs: &[char]) -> bool {
        self.rows.iter().any(|row| row.text.contains(glyphs))
    }

    /// Whether only blank lines lie between the two.
    fn precedes(&self, other: &Self) -> bool {
        self.last + 1 == other.first && self.role == other.role && self.role != Role::Literal
    }
}

pub(super) fn blocks_of<'a>(page: &Page<'a>) -> Vec<Block<'a>> {
    join_pieces(join_double_spaced(gather(page)), &page.legend)
}

/// Grids that a program has written on one line each, as `["#@#", "###"]` or `[[1, 0], [1, 1]]`.
pub(super) fn lists<'a>(page: &Page<'a>) -> Vec<Block<'a>> {
    let list = |(index, entry): (usize, &JudgedLine<'a>)| {
        let rows = listed_rows(entry.line)?;
        let is_nested = rows[0].text.contains(',');
        let role = Role::Fixed(if is_nested { Spacing::Separated(',') } else { Spacing::Plain });
        Some(Block::new(rows, index, role))
    };
    page.entries.iter().enumerate().filter_map(list).collect()
}

/// Neighbouring rows. A comment between two does not part them, unless it follows a closed map.
fn gather<'a>(page: &Page<'a>) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let is_comment = |it: &JudgedLine| matches!(it.role, Role::Comment | HASH_COMMENT);
    let is_wall = |row: &Row| is_solid(row.text, &page.legend);
    for (index, &JudgedLine { row, role, .. }) in page.entries.iter().enumerate() {
        if !matches!(role, Role::Row | Role::Fixed(_) | Role::Literal) {
            continue;
        }
        let is_alone = page.entries.get(index + 1).is_none_or(|it| it.line.number > row.line + 1);
        let goes_on = |block: &Block| {
            let between = &page.entries[block.last + 1..index];
            let blank_lines = row.line - block.end().line - between.len() - 1;
            match (role, blank_lines, between) {
                (_, 0, []) => true,
                (_, 0, _) => {
                    let is_open =
                        role != Role::Row || (is_wall(&block.rows[0]) && !is_wall(block.end()));
                    is_open && between.iter().all(is_comment)
                }
                // A blank line that cuts off one row of a table, or leaves its wall open, is a slip.
                (Role::Fixed(spacing @ Spacing::Separated(_)), 1, []) => {
                    block.rows.len() == 1 || is_alone || is_cut_open(block, &row, spacing)
                }
                _ => false,
            }
        };
        match blocks.last_mut() {
            Some(block) if block.role == role && goes_on(block) => {
                block.rows.push(row);
                block.last = index;
            }
            _ => blocks.push(Block::new(vec![row], index, role)),
        }
    }
    blocks
}

/// Whether the table has a wall at its top, and down both sides of its last row and of the next.
fn is_cut_open(table: &Block, next: &Row, spacing: Spacing) -> bool {
    let cells = |row: &Row| Vec::from_iter(spacing.cells(row.text).map(String::from));
    let top = cells(&table.rows[0]);
    let is_wall = |row: &[String]| row.iter().all(|it| Some(it) == top.first());
    let is_inner = |row: &[String]| !is_wall(row) && [row.first(), row.last()] == [top.first(); 2];
    is_wall(&top) && is_inner(&cells(table.end())) && is_inner(&cells(next))
}

/// Three or more lone rows with one player among them are a map with a blank line after each row.
fn join_double_spaced(blocks: Vec<Block>) -> Vec<Block> {
    let goes_on = |a: &Block, b: &Block| a.rows.len() + b.rows.len() == 2 && a.precedes(b);
    let is_one =
        |run: &[Block]| run.len() > 2 && run.iter().filter(|it| it.has(&['@'])).count() < 2;
    let runs: Vec<_> = blocks.chunk_by(goes_on).map(|run| (run.len(), is_one(run))).collect();
    let mut blocks = blocks.into_iter();
    let mut joined = Vec::new();
    for (length, is_one) in runs {
        let mut run = blocks.by_ref().take(length);
        if is_one && let Some(mut map) = run.next() {
            for row in run.by_ref() {
                map.append(row, "the blank lines between the rows are ignored");
            }
            joined.push(map);
        }
        joined.extend(run);
    }
    joined
}

/// A walled map that stray blank lines have cut into pieces is one.
fn join_pieces<'a>(blocks: Vec<Block<'a>>, legend: &Legend) -> Vec<Block<'a>> {
    let is_open = |row: &Row| {
        let walls = row.text.chars().filter(|&c| is_wall(c, legend)).count();
        is_framed(row.text, legend) && walls + 2 < row.text.trim_start().chars().count()
    };
    let is_cut = |above: &Block, below: &Block| {
        let end = above.end();
        let start = &below.rows[0];
        above.precedes(below)
            && end.line + 2 == start.line
            && if end.width() == start.width() {
                is_open(end) || is_open(start)
            } else {
                is_open(end) && is_open(start)
            }
    };
    // `top` is the last block that starts with a wall, if only cuts have come since.
    let mut joined = Vec::<Block>::new();
    let mut top = None::<usize>;
    for block in blocks {
        top = top.filter(|_| joined.last().is_some_and(|above| is_cut(above, &block)));
        match top {
            Some(top) if is_solid(block.end().text, legend) => {
                for piece in joined.split_off(top + 1).into_iter().chain([block]) {
                    joined[top].append(piece, "a blank line inside the map is ignored");
                }
            }
            _ => {
                top = is_solid(block.rows[0].text, legend).then_some(joined.len()).or(top);
                joined.push(block);
            }
        }
    }
    joined
}
