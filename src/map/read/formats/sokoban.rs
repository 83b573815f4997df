//! Sokoban levels in the Sok format: boards, plain or run-length encoded, among titles and notes.

use super::layout::Layout;
use super::run_length::{Unexpandable, expand};
use crate::map::read::lines::{Line, Row};
use crate::map::read::preamble::{Preamble, Statement, split_entry};
use crate::map::read::section::Sections;
use crate::map::read::{Fault, Format};
use crate::map::{HeaderKey, MAX_SIDE};

pub(super) const LAYOUT: Layout =
    Layout { format: Format::Sokoban, has_keywords: false, recognises, sections };

const GLYPHS: &str = "#@+$*.pPbB \u{a0}-_";
const FLOOR: [char; 5] = [' ', '\u{a0}', '\t', '-', '_'];
/// A file may not grow past the limit of a file by being written out.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Row,
    /// With counts, or with `|` between rows.
    Encoded,
    /// `-`, which is a row only between two others.
    Empty,
    /// `*** ***`, which is a row only beside others.
    Boxes,
    Text,
}

fn shape(line: &Line) -> Shape {
    let text = line.text.trim_matches(FLOOR);
    let is_of = |more: &str| text.chars().all(|c| GLYPHS.contains(c) || more.contains(c));
    let is_closed = |row: &str| {
        let row = row
            .trim_matches(|c: char| FLOOR.contains(&c) || c.is_ascii_digit() || "()".contains(c));
        row.is_empty() || (row.starts_with(['#', '*', 'B']) && row.ends_with(['#', '*', 'B']))
    };
    let is_walled = text.starts_with('#') && text.ends_with('#');
    let is_encoded = || {
        is_of("0123456789()|")
            && text.contains(['#', '*'])
            && text.split('|').all(is_closed)
            && !text.ends_with(|c: char| c.is_ascii_digit())
    };
    if text.is_empty() {
        Shape::Empty
    } else if is_of("") && text.contains('#') {
        Shape::Row
    } else if is_of("") && is_closed(text) {
        Shape::Boxes
    } else if is_encoded() {
        Shape::Encoded
    } else if is_walled && text.chars().filter(char::is_ascii_alphabetic).count() < 3 {
        // A stray glyph is then an error, and does not cut its level in two.
        Shape::Row
    } else {
        Shape::Text
    }
}

/// The lines of each board, as indices.
fn boards(lines: &[Line]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut next = 0;
    let goes_on = |a: &Line, b: &Line| {
        a.number + 1 == b.number && shape(a) != Shape::Text && shape(b) != Shape::Text
    };
    lines.chunk_by(goes_on).filter_map(move |run| {
        let start = next;
        next += run.len();
        let is_solid = |line: &Line| !matches!(shape(line), Shape::Empty | Shape::Text);
        let first = run.iter().position(is_solid)?;
        let last = run.iter().rposition(is_solid)?;
        let has_rows =
            first < last || (shape(&run[first]) == Shape::Encoded && run[first].text.contains('|'));
        let has_pieces = run.iter().any(|line| line.text.contains(['#', '@', '+']));
        (has_rows && has_pieces).then_some(start + first..start + last + 1)
    })
}

/// Each row, with the line that it is on. `budget` is the bytes that may yet be written out.
fn rows_of<'a>(board: &[Line<'a>], budget: &mut usize) -> Result<Vec<(Line<'a>, String)>, Fault> {
    let mut rows = Vec::new();
    for &line in board {
        if shape(&line) != Shape::Encoded {
            rows.push((line, line.text.into()));
            continue;
        }
        let text = expand(line.text, *budget).map_err(|why| {
            let (cause, cure) = match why {
                Unexpandable::Malformed => {
                    ("a count or a bracket is left open", "write runs as `3#` or `2(#-)`")
                }
                Unexpandable::TooLong => {
                    ("written out, the file is over the limit of 64 MiB", "lower the counts")
                }
            };
            Fault::at(line.number, 0, cause, cure)
        })?;
        *budget -= text.len();
        // One row past the limit is enough to have the map refused.
        let room = (MAX_SIDE + 1).saturating_sub(rows.len());
        rows.extend(text.split_terminator('|').take(room).map(|row| (line, row.into())));
    }
    Ok(rows)
}

/// With no extension to go by, the first levels must be sound puzzles: a goal for every box.
fn recognises(lines: &[Line]) -> bool {
    let is_legend =
        |line: &Line| line.text.get(..6).is_some_and(|it| it.eq_ignore_ascii_case("legend"));
    let is_marked = |line: &Line| Statement::of(line.text) == Some(Statement::Grid);
    // Whether a board is sound, and if so whether it has anything that a typed map would not.
    let judge = |board: &[Line]| {
        let mut budget = MOST_BYTES;
        let rows = rows_of(board, &mut budget).ok()?;
        let glyphs = || rows.iter().flat_map(|(_, row)| row.trim_start().chars());
        let count = |set: &str| glyphs().filter(|&glyph| set.contains(glyph)).count();
        let is_sound = glyphs().all(|glyph| "#@+$*.-_ ".contains(glyph))
            && count("$*") > 0
            && count("@+") == 1
            && count("$") == count(".+");
        is_sound.then(|| count(" -_*+") > 0 || board.iter().any(|it| shape(it) == Shape::Encoded))
    };
    lines.iter().any(|line| line.text.contains(['$', '*']))
        && !lines.iter().any(|line| is_legend(line) || is_marked(line))
        && boards(lines)
            .take(3)
            .map_while(|board| judge(&lines[board]))
            .any(|is_sokoban| is_sokoban)
}

fn sections<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let boards: Vec<_> = boards(lines).collect();
    let mut preamble = Preamble::default();
    let mut budget = MOST_BYTES;
    let after_last = boards.last().map_or(lines, |last| &lines[last.end..]);
    // The format puts `Title:` below its board, and some collections put it above.
    let keys_follow = value_of(after_last, &["title"]).is_some();
    for (index, board) in boards.iter().enumerate() {
        let above = &lines[index.checked_sub(1).map_or(0, |it| boards[it].end)..board.start];
        let below = &lines[board.end..boards.get(index + 1).map_or(lines.len(), |it| it.start)];
        let is_header = |line: &&Line| match Statement::of(line.text) {
            Some(Statement::Header(key, _)) => key != HeaderKey::Author,
            statement => statement.is_some(),
        };
        for &line in above.iter().filter(is_header) {
            preamble.take(line);
        }
        let strays = above.iter().filter(|line| !matches!(shape(line), Shape::Text | Shape::Empty));
        for &line in strays {
            preamble.drop_line(line, "no part of a board");
        }

        let (origins, mut rows): (Vec<_>, Vec<_>) =
            rows_of(&lines[board.clone()], &mut budget)?.into_iter().unzip();
        let indentation = |row: &String| row.chars().take_while(|c| c.is_whitespace()).count();
        let common = rows.iter().filter(|row| !row.is_empty()).map(indentation).min().unwrap_or(0);
        for row in &mut rows {
            *row = row.chars().skip(common).collect();
        }
        let section = preamble.add_map(origins.into_iter().map(Row::of).collect())?;
        for row in &mut section.rows {
            row.skip(common);
        }
        section.expanded = rows;

        let title = value_of(if keys_follow { below } else { above }, &["title"]);
        let previous = index.checked_sub(1).map(|it| lines[boards[it].end - 1].number);
        let name = title.map(String::from).or_else(|| title_line(above, previous));
        let author = value_of(above, &["author"]).filter(|_| index == 0 || !keys_follow);
        let pack_keys: &[&str] =
            if keys_follow { &["collection", "set", "title"] } else { &["collection", "set"] };
        for (key, value) in [
            (HeaderKey::Name, name.as_deref()),
            (HeaderKey::Author, author.or(value_of(below, &["author"]).filter(|_| keys_follow))),
            (HeaderKey::Pack, value_of(above, pack_keys).filter(|_| index == 0)),
        ] {
            if section.header.get(key).is_none() {
                _ = section.header.set(key, value);
            }
        }
    }
    Ok(preamble.finish())
}

fn uncommented<'a>(line: &Line<'a>) -> &'a str {
    line.text.trim_start_matches([';', ' ', '\t']).trim_matches(['\'', '"'])
}

fn value_of<'a>(lines: &[Line<'a>], keys: &[&str]) -> Option<&'a str> {
    lines.iter().find_map(|line| {
        let (key, value) = split_entry(line.text.trim_start_matches(';'))?;
        (keys.iter().any(|it| it.eq_ignore_ascii_case(key)) && !value.is_empty()).then_some(value)
    })
}

/// The last line above a board, unless it is among the notes that hang from the board before.
fn title_line(above: &[Line], previous_board: Option<usize>) -> Option<String> {
    let line =
        above.iter().rfind(|line| !line.text.starts_with("::") && shape(line) == Shape::Text)?;
    let hangs =
        above.len() > 1 && previous_board.is_some_and(|end| end + above.len() == line.number);
    let title = uncommented(line);
    match title.parse::<u32>() {
        _ if hangs || title.is_empty() || title.contains(": ") => None,
        Ok(number) => Some(format!("Level {number}")),
        Err(_) => Some(title.into()),
    }
}
