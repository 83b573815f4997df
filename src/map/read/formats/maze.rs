//! Line mazes: posts joined by dashes and bars. Each cell, wall and post becomes one tile.

use std::rc::Rc;

use super::layout::Layout;
use crate::map::glyphs::plain;
use crate::map::read::lines::{Line, Row, dedent};
use crate::map::read::preamble::Preamble;
use crate::map::read::section::{Sections, Stated};
use crate::map::read::spacing::Spacing;
use crate::map::read::{Fault, Format};

pub(super) const LAYOUT: Layout =
    Layout { format: Format::Maze, has_keywords: false, recognises, sections };

const POSTS: [char; 2] = ['+', 'o'];

/// The distance between the posts of `line`, if it could be the top of a maze.
fn pitch(line: &Line) -> Option<usize> {
    let text = line.text.trim_start().strip_prefix(POSTS)?;
    let pitch = text.chars().take(12).position(|c| POSTS.contains(&c))? + 1;
    let fits = |(index, c): (usize, char)| ((index + 1) % pitch == 0) == POSTS.contains(&c);
    let is_regular = pitch > 1 && text.ends_with(POSTS) && text.chars().enumerate().all(fits);
    (is_regular && text.contains('-')).then_some(pitch)
}

/// The lines of the maze that starts at the first of `lines`: rows of cells and of posts by turns.
fn extent<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let has_posts =
        |line: &Line| line.text.trim_start().starts_with(POSTS) && line.text.ends_with(POSTS);
    let goes_on = |pair: &&[Line], last: usize| {
        let has_cells = pair[0].text.contains('|') || !pair[0].text.contains(char::is_lowercase);
        pair[1].number == last + 2 && has_cells && has_posts(&pair[1])
    };
    let pairs = lines[1..].chunks_exact(2).zip((lines[0].number..).step_by(2));
    &lines[..=2 * pairs.take_while(|(pair, last)| goes_on(pair, *last)).count()]
}

/// A typed map may be boxed in `+---+` too, but it has dots for floor or taller rooms.
fn recognises(lines: &[Line]) -> bool {
    let Some(top) = lines.iter().position(|line| pitch(line).is_some()) else { return false };
    let maze = extent(&lines[top..]);
    let posts = lines[top].text.matches(POSTS).count();
    let is_typed = |line: &Line| line.text.contains(['#', '·']) || line.text.contains("..");
    maze.len() >= 3 && (posts > 2 || maze.len() > 3) && !maze.iter().any(is_typed)
}

fn sections<'a>(mut lines: &[Line<'a>]) -> Sections<'a> {
    let mut preamble = Preamble::default();
    let mut has_maze = false;
    while let Some(first) = lines.first() {
        let pitch = pitch(first);
        let maze = extent(lines);
        if let Some(pitch) = pitch.filter(|_| maze.len() > 1) {
            let mut rows: Vec<_> = maze.iter().map(|&line| without_labels(line, first)).collect();
            let had_label =
                |(row, line): (&Row, &Line)| row.is_wrapped || !line.text.ends_with(row.text);
            if rows.iter().zip(maze).any(had_label) {
                preamble.note("the labels beside the maze are ignored".into());
            }
            dedent(&mut rows);
            for (y, row) in rows.iter().enumerate() {
                check_alignment(row, y, pitch)?;
            }
            let section = preamble.add_map(rows)?;
            section.spacing = Spacing::Posts(pitch);
            // Where the posts are `+`, an `o` may well be something in a cell.
            if first.text.contains('+') {
                Rc::make_mut(&mut section.stated).insert('o', Stated { like: 'o', is_sure: false });
            }
            has_maze = true;
            lines = &lines[maze.len()..];
        } else if first.text.trim_start().starts_with(['|', '+']) && has_maze {
            let cure = "rows of cells and rows of posts take turns, and posts come first and last";
            return Err(Fault::at(first.number, 0, "this row of the maze is out of step", cure));
        } else {
            preamble.take(*first);
            lines = &lines[1..];
        }
    }
    Ok(preamble.finish())
}

/// A row without what stands to either side of the maze, such as `->` or `Exit`. A wall out there
/// is no label but a slip, and stays to be reported.
fn without_labels<'a>(line: Line<'a>, top: &Line) -> Row<'a> {
    let mut row = Row::of(line);
    let is_label = |text: &str| !text.contains(['|', '+']);
    if let Some((end, _)) = row.text.char_indices().nth(top.text.chars().count())
        && row.text[end..].starts_with(' ')
        && is_label(&row.text[end..])
    {
        row.text = &row.text[..end];
    }
    let indentation = Row::of(*top).indentation();
    let margin: String = row.text.chars().take(indentation).collect();
    if is_label(&margin) {
        row.skip(indentation);
    }
    row
}

/// One space too many would silently move every wall after it.
fn check_alignment(row: &Row, y: usize, pitch: usize) -> Result<(), Fault> {
    let mut marks = 0;
    for (index, glyph) in row.text.chars().map(plain).enumerate() {
        let on_post = index % pitch == 0;
        marks = if on_post { 0 } else { marks + usize::from(glyph != ' ' && glyph != '-') };
        let is_upright = glyph == '|' || (y.is_multiple_of(2) && POSTS.contains(&glyph));
        let (cause, cure) = if is_upright && !on_post {
            ("is out of line with the posts", "add or remove spaces before it")
        } else if marks > 1 {
            ("shares a cell with another mark", "keep one mark in each cell")
        } else {
            continue;
        };
        return Err(Fault::at(row.line, row.column + index, format!("`{glyph}` {cause}"), cure));
    }
    Ok(())
}
