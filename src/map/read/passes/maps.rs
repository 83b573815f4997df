//! From blocks of rows to maps, each with the header and the notes that go with it.

use super::block::{blocks_of, lists};
use super::page::{JudgedLine, Page, Role};
use super::scraps::mark_scraps;
use crate::map::read::lines::dedent;
use crate::map::read::preamble::Preamble;
use crate::map::read::section::Sections;
use crate::map::read::spacing::Spacing;
use crate::map::read::wrapping::line_up;

pub(super) fn sections<'a>(page: &Page<'a>) -> Sections<'a> {
    let mut blocks = blocks_of(page);
    mark_scraps(&mut blocks, page);
    if blocks.iter().all(|it| it.scrap.is_some() || it.rows.len() == 1) {
        let lists = lists(page);
        if !lists.is_empty() {
            blocks = lists;
        }
    }
    let mut preamble = Preamble::default();
    let mut next = 0;
    for block in blocks {
        let entries = &page.entries[block.first..=block.last];
        take_text(&mut preamble, &page.entries[next..block.first]);
        take_text(&mut preamble, &entries[1..]);
        next = block.last + 1;
        if let Some(what) = block.scrap {
            for entry in entries {
                preamble.drop_line(entry.line, what);
            }
            continue;
        }
        let section = preamble.add_map(block.rows)?;
        section.notes.extend(block.note.map(String::from));
        let is_trimmed =
            |it: &&JudgedLine| it.role == block.role && it.row.text.trim() != it.line.text.trim();
        if let Some(line) = entries.iter().find(is_trimmed).map(|it| it.line.number) {
            section
                .notes
                .push(format!("what stands beside the rows, as on line {line}, is ignored"));
        }
        match block.role {
            Role::Literal => dedent(&mut section.rows),
            Role::Fixed(spacing @ Spacing::Separated(_)) => section.spacing = spacing,
            _ => line_up(section),
        }
    }
    take_text(&mut preamble, &page.entries[next..]);
    Ok(preamble.finish())
}

fn take_text<'a>(preamble: &mut Preamble<'a>, entries: &[JudgedLine<'a>]) {
    for entry in entries {
        match entry.role {
            Role::Header => preamble.take(entry.line),
            Role::Dropped(what) => preamble.drop_line(entry.line, what),
            _ => {}
        }
    }
}
