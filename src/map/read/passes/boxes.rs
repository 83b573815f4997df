//! The pass that takes a closed rectangle of `#` with a player in it for a map, whatever stands
//! round it: line numbers, markup, a banner.
//!
//! Nothing outside such a wall can be reached, so setting it aside cannot change the game.

use super::page::{JudgedLine, Page, Role, TEXT, paragraphs};
use crate::map::read::lines::Row;
use crate::map::read::shapes::is_comment;
use crate::map::read::spacing::Spacing;

/// A line cut at its first and last `#`.
struct Cut<'a> {
    /// In the paragraph.
    index: usize,
    before: &'a str,
    core: &'a str,
    after: &'a str,
}

impl<'a> Cut<'a> {
    fn of((index, entry): (usize, &JudgedLine<'a>)) -> Option<Self> {
        let text = entry.line.text;
        let first = text.find('#')?;
        let last = text.rfind('#')?;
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

pub(super) fn closed_boxes(page: &mut Page) {
    for paragraph in paragraphs(&mut page.entries) {
        if paragraph.iter().any(|it| it.role == Role::Literal) {
            continue;
        }
        let Some(cuts) = rectangle(paragraph) else { continue };
        let has_player = cuts.iter().any(|cut| cut.core.contains('@'));
        if !has_player || !stands_alone(&cuts, paragraph) {
            continue;
        }
        for entry in paragraph.iter_mut().filter(|it| it.role == Role::Unsettled) {
            entry.role = if is_comment(entry.line.text) { Role::Comment } else { TEXT };
        }
        for cut in cuts {
            let entry = &mut paragraph[cut.index];
            let column = cut.before.chars().count();
            entry.row = Row { column, text: cut.core, is_wrapped: cut.is_wrapped(), ..entry.row };
            entry.role = Role::Fixed(Spacing::Plain);
        }
    }
}

/// The lines from the first solid wall to the last, if they are of one width and square on.
fn rectangle<'a>(paragraph: &[JudgedLine<'a>]) -> Option<Vec<Cut<'a>>> {
    let cuts = paragraph.iter().enumerate().filter_map(Cut::of);
    let mut cuts: Vec<_> = cuts.skip_while(|cut| !cut.is_solid()).collect();
    cuts.truncate(cuts.iter().rposition(Cut::is_solid)? + 1);
    let width = cuts[0].core.len();
    let fits = |cut: &Cut| cut.core.chars().count() == width;
    cuts.retain(|cut| fits(cut) || !is_comment(paragraph[cut.index].line.text));
    if cuts.len() > 4 && is_banner(cuts[1].core) && cuts[2].is_solid() {
        cuts.drain(..2);
    }
    let indents: Vec<_> =
        cuts.iter().filter(|cut| !cut.is_wrapped()).map(|cut| cut.before).collect();
    let is_square = indents.windows(2).all(|pair| pair[0] == pair[1]);
    (cuts.len() > 2 && is_square && cuts.iter().all(fits)).then_some(cuts)
}

/// Whether nothing else in the paragraph could be more of the map, or another one.
fn stands_alone(cuts: &[Cut], paragraph: &[JudgedLine]) -> bool {
    let top = cuts[0].index;
    let bottom = cuts[cuts.len() - 1].index;
    let has_banner = top > 1 && is_banner(paragraph[top - 1].line.text);
    let above = &paragraph[..if has_banner { top - 2 } else { top }];
    let is_text = |entry: &JudgedLine| !could_be_row(entry.line.text, cuts[0].core.len());
    // A comment between two walls is the title of another map.
    let are_joined = |pair: &[Cut]| {
        let between = &paragraph[pair[0].index + 1..pair[1].index];
        between.iter().all(|it| is_comment(it.line.text) && !pair.iter().all(Cut::is_solid))
    };
    // A hut in a field has ground beside it, where a pasted map has line numbers or code.
    let is_ground = |side: &str| {
        side.contains(['.', '·', '~', '_'])
            && !side.contains(|c: char| c.is_ascii_digit() || c == ' ')
    };
    let in_field =
        cuts.iter().any(|cut| is_ground(cut.before.trim_start()) || is_ground(cut.after))
            && !cuts.iter().any(|cut| cut.before.contains(['(', '=']));
    above.iter().chain(&paragraph[bottom + 1..]).all(is_text)
        && cuts.windows(2).all(are_joined)
        && !in_field
}

/// Three letters in a row that are not all the same.
fn has_letters(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        letters.chars().nth(2).is_some() && letters.chars().any(|c| !letters.starts_with(c))
    })
}

/// A title in a box that shares its floor with the map's top wall.
fn is_banner(core: &str) -> bool {
    has_letters(core) && core.contains(' ') && !core.contains(['@', '.', '$', '>'])
}

/// Whether a line outside the wall may yet be more of the map.
fn could_be_row(text: &str, width: usize) -> bool {
    let is_ruler = text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let lines_up = text.trim_start().chars().count() == width;
    !has_letters(text)
        && !is_ruler
        && !is_comment(text)
        && (lines_up || text.matches('#').count() > 1 || text.contains('@'))
}
