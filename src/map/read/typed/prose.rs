//! Telling a row of a map from a line of text, by the line alone.

use crate::bestiary::Kind;
use crate::map::read::Legend;
use crate::map::read::legend::{plain, standard_terrain};
use crate::map::{Terrain, Tile};

/// Glyphs that are walls when they outline a map.
const OUTLINES: [char; 6] = ['X', 'x', 'W', '*', '%', '1'];
const COMMENTS: [&str; 5] = [";", "//", "```", "<!--", "/*"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LineKind {
    Row,
    Text,
    /// Its neighbours must decide.
    Doubtful,
}

pub(super) fn is_wall(glyph: char, legend: &Legend) -> bool {
    match legend.get(glyph) {
        Some(tile) => tile == Tile::WALL,
        None => {
            standard_terrain(glyph) == Some(Terrain::Wall)
                || glyph == '+'
                || OUTLINES.contains(&plain(glyph))
        }
    }
}

/// Whether the line has a wall at each end, as every row of a closed map has.
pub(super) fn is_framed(text: &str, legend: &Legend) -> bool {
    let ends = text.trim_start().chars().next().zip(text.chars().next_back());
    ends.is_some_and(|(first, last)| {
        let may_differ = !OUTLINES.contains(&first) && !OUTLINES.contains(&last);
        is_wall(first, legend) && is_wall(last, legend) && (first == last || may_differ)
    })
}

/// Whether the line is wall from end to end, as the top of a closed map is.
pub(super) fn is_solid(text: &str, legend: &Legend) -> bool {
    text.trim_start().chars().all(|glyph| is_wall(glyph, legend))
}

/// Letters with at most a little punctuation round them, as opposed to monsters side by side.
pub(super) fn is_word(token: &str) -> bool {
    let token = token.trim_start_matches(['(', '[', '<', '"', '\'', '“', '*', '_', '#', '/', '`']);
    let word = token.trim_end_matches(|c: char| !c.is_alphanumeric());
    let ending = &token[word.len()..];
    let mut letters = word.chars().filter(|c| c.is_alphabetic());
    let first = letters.next();
    let is_mixed = letters.any(|letter| Some(letter) != first)
        || first.is_some_and(|it| !plain(it).is_ascii());
    is_mixed
        && word.starts_with(char::is_alphanumeric)
        && !word.contains("..")
        && !word.contains(['#', '|', '~', '^', '$'])
        && ending.chars().count() <= 3
        && !ending.contains(['#', '|', '%', '@'])
}

pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let is_hashed =
        text.starts_with("# ") && !text.ends_with('#') && text.split_whitespace().any(is_word);
    is_hashed || COMMENTS.iter().any(|mark| text.starts_with(mark))
}

/// A word that no one would spell in monsters: it is capitalised, or has a letter that is none.
pub(super) fn is_title(text: &str) -> bool {
    let text = text.trim_start();
    let is_capitalised = text.starts_with(char::is_uppercase) && text.ends_with(char::is_lowercase);
    text.chars().all(|c| c.is_alphanumeric() || c == ' ')
        && (is_capitalised || text.chars().any(|c| Kind::lettered(c).is_none()))
        && !text.chars().all(|c| text.starts_with(c))
}

pub(super) fn look(text: &str, legend: &Legend) -> LineKind {
    let text = text.trim_start();
    let framed = is_framed(text, legend);
    if framed && !text.contains(char::is_whitespace) && text.starts_with(['#', '|', '%', 'X']) {
        return LineKind::Row;
    }
    if COMMENTS.iter().any(|mark| text.starts_with(mark))
        && !text.starts_with(|c| legend.get(c).is_some())
    {
        return LineKind::Text;
    }
    let is_ground = |c: char| {
        legend.get(c).is_some() || standard_terrain(c).is_some() || is_wall(c, legend) || c == '0'
    };
    // Separators and brackets say nothing either way: a grid may come from a spreadsheet or a program.
    let marks = || text.chars().filter(|c| !c.is_whitespace() && !",[]{}'".contains(*c));
    let (total, ground) = (marks().count(), marks().filter(|&c| is_ground(c)).count());
    let all_known =
        marks().all(|c| is_ground(c) || plain(c) == '@' || plain(c).is_ascii_alphabetic());
    let in_legend =
        |token: &str| token.chars().all(|c| legend.get(c).is_some() || !c.is_alphabetic());
    let tokens = || text.split_whitespace();
    let has_words = tokens().any(|token| is_word(token) && !in_legend(token));
    let has_digits = text.contains(|c: char| ('2'..='9').contains(&c))
        || (text.contains('#') && text.contains('1'));
    match () {
        () if total == 0 => LineKind::Text,
        () if has_words && (framed || tokens().count() == 1 || ground * 2 >= total) => {
            LineKind::Doubtful
        }
        () if has_words => LineKind::Text,
        () if has_digits && !framed => LineKind::Doubtful,
        () if framed
            || ground * 2 >= total
            || (all_known && (ground > 0 || text.contains('@'))) =>
        {
            LineKind::Row
        }
        () => LineKind::Doubtful,
    }
}

/// Splits `#..@#  <- you start here` into the row and the comment beside it.
pub(super) fn split_aside<'a>(text: &'a str, legend: &Legend) -> (&'a str, &'a str) {
    let whole = (text, "");
    if !text.trim_start().starts_with(|c| is_wall(c, legend)) || is_framed(text, legend) {
        return whole;
    }
    let tokens: Vec<_> = text.split_whitespace().take(5000).collect();
    let Some(mut end) = tokens.iter().position(|token| is_word(token) || *token == "//") else {
        return whole;
    };
    while end > 1 {
        let (last, before) = (tokens[end - 1], tokens[end - 2]);
        let is_single = |token: &str| token.chars().count() == 1;
        end -= match last {
            // A key to the glyphs, as in `# = wall`.
            "=" | ":" | "-" if is_single(before) => 2,
            "#" if before.len() > 2 && before.ends_with('#') => 1,
            _ if last.ends_with(|c| is_wall(c, legend))
                && !["<-", "<--", "--", "-"].contains(&last) =>
            {
                break;
            }
            _ => 1,
        };
    }
    let Some(last) = tokens[..end].last() else { return whole };
    let (row, aside) = text.split_at(last.as_ptr() as usize - text.as_ptr() as usize + last.len());
    // `### Level 1` is a heading.
    let is_heading =
        is_solid(row, legend) && row.trim_start().len() <= 4 && !aside.starts_with("  ");
    if row.trim_start().chars().count() < 3 || is_heading || !is_framed(row, legend) {
        whole
    } else {
        (row, aside)
    }
}
