//! From settled lines to maps: which rows belong together.

use super::scraps::mark_scraps;
use super::shapes::{is_framed, is_solid, is_wall};
use super::wrapping::{line_up, listed_rows};
use super::{HASH_COMMENT, JudgedLine, Page, Role};
use crate::map::Legend;
use crate::map::read::Fault;
use crate::map::read::lines::{Row, dedent};
use crate::map::read::preamble::Preamble;
use crate::map::read::section::Section;
use crate::map::read::spacing::Spacing;

/// Rows that may be one map.
pub(super) struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    /// The entries that it spans.
    pub first: usize,
    pub last: usize,
    pub role: Role,
    note: Option<&'static str>,
    /// What it is, if it is no map.
    pub scrap: Option<&'static str>,
}

pub(super) fn sections<'a>(page: &Page<'a>) -> Result<Vec<Section<'a>>, Fault> {
    let mut blocks = join_pieces(join_double_spaced(gather(page)), &page.legend);
    mark_scraps(&mut blocks, page);
    if blocks.iter().all(|it| it.scrap.is_some() || it.rows.len() == 1) {
        blocks = Some(lists(page)).filter(|it| !it.is_empty()).unwrap_or(blocks);
    }
    let mut preamble = Preamble::default();
    let mut next = 0;
    let take = |preamble: &mut Preamble<'a>, entries: &[JudgedLine<'a>]| {
        for entry in entries {
            match entry.role {
                Role::Header => preamble.take(entry.line, "text"),
                Role::Dropped(what) => preamble.drop_line(entry.line, what),
                _ => {}
            }
        }
    };
    for Block { rows, first, last, role, note, scrap } in blocks {
        let entries = &page.entries[first..=last];
        take(&mut preamble, &page.entries[std::mem::replace(&mut next, last + 1)..first]);
        take(&mut preamble, &entries[1..]);
        if let Some(what) = scrap {
            for entry in entries.iter() {
                preamble.drop_line(entry.line, what);
            }
            continue;
        }
        let is_trimmed =
            |it: &JudgedLine| it.role == role && it.row.text.trim() != it.line.text.trim();
        let trimmed = entries.iter().find(|it| is_trimmed(it)).map(|it| it.line.number);
        let section = preamble.add_map(rows)?;
        section.notes.extend(note.map(String::from));
        section.notes.extend(
            trimmed
                .map(|line| format!("what stands beside the rows, as on line {line}, is ignored")),
        );
        match role {
            Role::Literal => dedent(&mut section.rows),
            Role::Fixed(spacing @ Spacing::Separated(_)) => section.spacing = spacing,
            _ => line_up(section),
        }
    }
    take(&mut preamble, &page.entries[next..]);
    Ok(preamble.finish())
}

/// Grids that a program has written on one line each, as `["#@#", "###"]` or `[[1, 0], [1, 1]]`.
fn lists<'a>(page: &Page<'a>) -> Vec<Block<'a>> {
    let list = |(index, entry): (usize, &JudgedLine<'a>)| {
        let rows = listed_rows(entry.line)?;
        let is_nested = rows[0].text.contains(',');
        let role = Role::Fixed(if is_nested { Spacing::Separated(',') } else { Spacing::Plain });
        Some(Block { rows, first: index, last: index, role, note: None, scrap: None })
    };
    page.entries.iter().enumerate().filter_map(list).collect()
}

/// Neighbouring rows. A comment between two does not part them, unless it follows a closed map.
fn gather<'a>(page: &Page<'a>) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let is_comment = |it: &JudgedLine| matches!(it.role, Role::Comment | HASH_COMMENT);
    for (index, &JudgedLine { row, role, .. }) in page.entries.iter().enumerate() {
        if !matches!(role, Role::Row | Role::Fixed(_) | Role::Literal) {
            continue;
        }
        let is_last_of_paragraph =
            page.entries.get(index + 1).is_none_or(|next| next.line.number > row.line + 1);
        let goes_on = |block: &&mut Block| {
            let between = &page.entries[block.last + 1..index];
            let end = &block.rows[block.rows.len() - 1];
            let is_open = || {
                let is_wall = |row: &Row| is_solid(row.text, &page.legend);
                role != Role::Row || (is_wall(&block.rows[0]) && !is_wall(end))
            };
            // A blank line that cuts off one row of a table, or leaves its wall open, is a slip.
            let is_cut_table = match role {
                Role::Fixed(spacing @ Spacing::Separated(_))
                    if end.line + 2 == row.line && between.is_empty() =>
                {
                    let wall = spacing.cells(block.rows[0].text).next();
                    let is_wall = |row: &Row| spacing.cells(row.text).all(|it| Some(it) == wall);
                    let is_framed = |row: &Row| {
                        [spacing.cells(row.text).next(), spacing.cells(row.text).last()]
                            == [wall; 2]
                    };
                    let is_open = is_wall(&block.rows[0])
                        && !is_wall(end)
                        && is_framed(end)
                        && !is_wall(&row)
                        && is_framed(&row);
                    block.rows.len() == 1 || is_last_of_paragraph || is_open
                }
                _ => false,
            };
            block.role == role
                && (end.line + between.len() + 1 == row.line || is_cut_table)
                && (between.is_empty() || (between.iter().all(is_comment) && is_open()))
        };
        match blocks.last_mut().filter(goes_on) {
            Some(block) => {
                block.rows.push(row);
                block.last = index;
            }
            None => blocks.push(Block {
                rows: vec![row],
                first: index,
                last: index,
                role,
                note: None,
                scrap: None,
            }),
        }
    }
    blocks
}

impl<'a> Block<'a> {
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
        let end = &above.rows[above.rows.len() - 1];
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
            Some(top) if is_solid(block.rows[block.rows.len() - 1].text, legend) => {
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
