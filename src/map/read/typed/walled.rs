//! A closed rectangle of `#` is a map, whatever stands round it: line numbers, markup, a banner.
//!
//! Nothing outside such a wall can be reached, so setting it aside cannot change the game.

use super::prose::is_comment;
use crate::map::read::section::{Line, Row};

/// The rows of the one walled map in a paragraph, by the index of their line. Every other line of
/// the paragraph is text.
pub(super) struct Walled<'a> {
    pub rows: Vec<(usize, Row<'a>)>,
    /// Whether anything was left out that could have been taken for tiles.
    pub has_trimmings: bool,
}

/// A line cut at its first and last `#`.
struct Cut<'a> {
    /// In the paragraph.
    index: usize,
    before: &'a str,
    core: &'a str,
    after: &'a str,
}

impl<'a> Cut<'a> {
    fn of((index, line): (usize, &Line<'a>)) -> Option<Self> {
        let (text, first, last) = (line.text, line.text.find('#')?, line.text.rfind('#')?);
        Some(Self {
            index,
            before: &text[..first],
            core: &text[first..=last],
            after: &text[last + 1..],
        })
    }

    fn is_solid(&self) -> bool {
        self.core.len() > 2 && self.core.bytes().all(|byte| byte == b'#')
    }

    fn is_wrapped(&self) -> bool {
        !self.before.trim().is_empty()
    }
}

pub(super) fn find<'a>(paragraph: &[Line<'a>]) -> Option<Walled<'a>> {
    let cuts = rectangle(paragraph)?;
    let has_player = cuts.iter().any(|cut| cut.core.contains('@'));
    if !has_player || !stands_alone(&cuts, paragraph) {
        return None;
    }
    let row = |cut: &Cut<'a>| Row {
        line: paragraph[cut.index].number,
        column: cut.before.chars().count(),
        text: cut.core,
        aside: cut.after,
        is_wrapped: cut.is_wrapped(),
    };
    let is_trimmed = |cut: &Cut| cut.is_wrapped() || !(cut.after.is_empty() || has_word(cut.after));
    let rows = cuts.iter().map(|cut| (cut.index, row(cut))).collect();
    Some(Walled { rows, has_trimmings: cuts.iter().any(is_trimmed) })
}

/// The lines from the first solid wall to the last, if they are of one width and square on.
fn rectangle<'a>(paragraph: &[Line<'a>]) -> Option<Vec<Cut<'a>>> {
    let cuts = paragraph.iter().enumerate().filter_map(Cut::of);
    let mut cuts: Vec<_> = cuts.skip_while(|cut| !cut.is_solid()).collect();
    cuts.truncate(cuts.iter().rposition(Cut::is_solid)? + 1);
    let width = cuts[0].core.len();
    let fits = |cut: &Cut| cut.core.chars().count() == width;
    cuts.retain(|cut| fits(cut) || !is_comment(paragraph[cut.index].text));
    if cuts.len() > 4 && is_banner(cuts[1].core) && cuts[2].is_solid() {
        cuts.drain(..2);
    }
    let indents: Vec<_> =
        cuts.iter().filter(|cut| !cut.is_wrapped()).map(|cut| cut.before).collect();
    let is_square = indents.windows(2).all(|pair| pair[0] == pair[1]);
    (cuts.len() > 2 && is_square && cuts.iter().all(fits)).then_some(cuts)
}

/// Whether nothing else in the paragraph could be more of the map, or another one.
fn stands_alone(cuts: &[Cut], paragraph: &[Line]) -> bool {
    let (top, bottom) = (cuts[0].index, cuts[cuts.len() - 1].index);
    let has_banner = top > 1 && is_banner(paragraph[top - 1].text);
    let above = &paragraph[..if has_banner { top - 2 } else { top }];
    let is_text = |line: &Line| !could_be_row(line.text, cuts[0].core.len());
    // A comment between two walls is the title of another map.
    let are_joined = |pair: &[Cut]| {
        let between = &paragraph[pair[0].index + 1..pair[1].index];
        between.iter().all(|line| is_comment(line.text) && !pair.iter().all(Cut::is_solid))
    };
    // A hut in a field has ground to its sides.
    let sides = || cuts.iter().flat_map(|cut| cut.before.chars().chain(cut.after.chars()));
    let ground = sides().filter(|&c| ".·~_".contains(c)).count();
    above.iter().chain(&paragraph[bottom + 1..]).all(is_text)
        && cuts.windows(2).all(are_joined)
        && ground * 2 <= sides().filter(|c| !c.is_whitespace()).count()
}

fn has_word(text: &str) -> bool {
    let is_word = |letters: &str| {
        letters.chars().nth(2).is_some() && letters.chars().any(|c| !letters.starts_with(c))
    };
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// A title in a box that shares its floor with the map's top wall.
fn is_banner(core: &str) -> bool {
    has_word(core) && core.contains(' ') && !core.contains(['@', '.', '$', '>'])
}

/// Whether a line outside the wall may yet be more of the map.
fn could_be_row(text: &str, width: usize) -> bool {
    let is_ruler = text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let lines_up = text.trim_start().chars().count() == width;
    !has_word(text)
        && !is_ruler
        && !is_comment(text)
        && (lines_up || text.matches('#').count() > 1 || text.contains('@'))
}
