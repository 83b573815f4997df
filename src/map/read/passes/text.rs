//! The passes that know a line, or the end of one, for text by its own form.

use super::page::{HASH_COMMENT, JudgedLine, Page, Role, TEXT, paragraphs};
use crate::map::read::lines::offset_in;
use crate::map::read::preamble::{Statement, claims_the_file, legend_in, split_entry};
use crate::map::read::section::Claim;
use crate::map::read::shapes::{is_comment, is_framed, is_row, is_solid, is_wall, is_word};
use crate::map::{Legend, MAX_SIDE};

/// `key: value` is a header line, and the paragraph below `grid:` is rows whatever it looks like.
pub(super) fn headers(page: &mut Page) {
    let mut is_literal = false;
    let mut in_file = Legend::default();
    for paragraph in paragraphs(&mut page.entries) {
        for entry in &mut *paragraph {
            match Statement::of(entry.line.text) {
                _ if is_literal => entry.role = Role::Literal,
                Some(found) => {
                    entry.role = Role::Header;
                    if claims_the_file(&entry.line) {
                        page.claim = Claim::Header;
                    }
                    is_literal = found == Statement::Grid;
                    in_file.overlay(&legend_in(entry.line.text));
                }
                None if is_setting(entry.line.text) => entry.role = Role::Dropped("no header key"),
                None => {}
            }
        }
        is_literal &= paragraph[paragraph.len() - 1].role == Role::Header;
    }
    in_file.overlay(&page.legend);
    page.legend = in_file;
}

/// `Difficulty: easy`, but not `W..:..W`, nor a row in quotes that is given a name.
fn is_setting(text: &str) -> bool {
    let text = text.trim_start();
    let is_name =
        |key: &str| is_word(key) && key.chars().all(|c| c.is_alphanumeric() || " _-".contains(c));
    text.starts_with(char::is_alphabetic)
        && split_entry(text).is_some_and(|(key, value)| is_name(key) && !value.contains("###"))
        && (text.contains(' ') || text.chars().next() != text.chars().next_back())
}

/// An `@` in a row makes the file Quarry's own. One in an address does not, nor a wall of them.
pub(super) fn ownership(page: &mut Page) {
    let has_player = |JudgedLine { row, role, .. }: &JudgedLine| {
        let text = row.text.trim_start();
        let is_wall = text.len() > 1 && text.starts_with('@') && text.ends_with('@');
        let has_at = |text: &str| text.contains('@') || text.contains('＠');
        let is_tiles = || {
            is_framed(text, &page.legend)
                || text.split_whitespace().any(|it| has_at(it) && !is_word(it))
        };
        matches!(role, Role::Unsettled | Role::Fixed(_))
            && has_at(text)
            && !is_wall
            && !is_comment(text)
            && is_tiles()
    };
    if page.entries.iter().any(has_player) {
        page.claim = page.claim.max(Claim::Player);
    }
}

/// Numbers at the top of a paragraph, such as `22 40`, give the size of what follows, or a place in it.
pub(super) fn size_lines(page: &mut Page) {
    let is_size = |entry: &JudgedLine| {
        let text = entry.row.text.trim_start();
        let is_side = |it: &str| it.parse().is_ok_and(|side: usize| side <= MAX_SIDE);
        let numbers = || text.split([' ', '\t', ',', 'x']).filter(|it| !it.is_empty());
        let is_pair = numbers().take(3).count() == 2;
        let is_wall = text.len() > 2 && numbers().all(|it| it.bytes().all(|digit| digit == b'1'));
        entry.role == Role::Unsettled
            && text.starts_with(|c: char| c.is_ascii_digit())
            && numbers().all(is_side)
            && (is_pair || !(is_wall || text.starts_with('0')))
    };
    for paragraph in paragraphs(&mut page.entries) {
        let start = paragraph
            .iter()
            .take_while(|it| matches!(it.role, Role::Header | Role::Dropped(_)))
            .count();
        let rest = &mut paragraph[start..];
        let sizes = rest.iter().take_while(|it| is_size(it)).count();
        let Some(grid) = rest.get(sizes).or(rest.last()).map(|it| it.row) else { continue };
        let is_of_digits = grid.text.contains(|c: char| c.is_ascii_digit());
        for entry in &mut rest[..sizes] {
            if !is_of_digits || entry.row.width() != grid.width() {
                entry.role = Role::Dropped("a size line");
            }
        }
    }
}

pub(super) fn comments(page: &mut Page) {
    let is_own = page.is_own();
    for entry in page.entries.iter_mut().filter(|it| it.role == Role::Unsettled) {
        let text = entry.row.text.trim_start();
        // In another game's map, `;` and `/` may be tiles.
        let may_be_tiles = text.starts_with(|c| c != '#' && page.legend.of_glyph(c).is_some())
            || (!is_own && text.starts_with([';', '/']) && !text.contains(' '));
        if is_comment(text) && !may_be_tiles {
            entry.role = if text.starts_with('#') { HASH_COMMENT } else { Role::Comment };
        }
    }
}

/// Words to the right of a row's last wall, as in `#..@#  <- you start here`, are no tiles.
pub(super) fn asides(page: &mut Page) {
    for entry in &mut page.entries {
        if matches!(entry.role, Role::Unsettled | HASH_COMMENT)
            && let Some(text) = before_aside(entry.row.text, &page.legend)
            && (entry.role == Role::Unsettled || is_row(text, &page.legend) == Some(true))
        {
            entry.row.text = text;
            entry.role = Role::Unsettled;
        }
    }
}

fn before_aside<'a>(text: &'a str, legend: &Legend) -> Option<&'a str> {
    if !text.trim_start().starts_with(|c| is_wall(c, legend)) || is_framed(text, legend) {
        return None;
    }
    let tokens: Vec<_> = text.split_whitespace().take(2 * MAX_SIDE).collect();
    let mut end = tokens.iter().position(|token| is_word(token) || *token == "//")?;
    while end > 1 {
        let last = tokens[end - 1];
        let before = tokens[end - 2];
        end -= match last {
            // A key to the glyphs, as in `# = wall`.
            "=" | ":" | "-" if before.chars().count() == 1 => 2,
            "#" if before.len() > 2 && before.ends_with('#') => 1,
            "<-" | "<--" | "--" | "-" => 1,
            _ if last.ends_with(|c| is_wall(c, legend)) => break,
            _ => 1,
        };
    }
    let last = tokens[..end].last()?;
    let (row, aside) = text.split_at(offset_in(text, last) + last.len());
    // `### Level 1` is a heading.
    let is_heading =
        is_solid(row, legend) && row.trim_start().len() <= 4 && !aside.starts_with("  ");
    (row.trim_start().chars().count() > 2 && !is_heading && is_framed(row, legend)).then_some(row)
}

pub(super) fn each_by_itself(page: &mut Page) {
    for entry in page.entries.iter_mut().filter(|it| it.role == Role::Unsettled) {
        if let Some(is_row) = is_row(entry.row.text, &page.legend) {
            entry.role = if is_row { Role::Row } else { TEXT };
        }
    }
}
