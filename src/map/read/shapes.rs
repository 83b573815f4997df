//! What a line looks like by itself.

use crate::content::{Kind, Terrain};
use crate::map::glyphs::{OUTLINES, plain, standard_terrain};
use crate::map::{Legend, Tile};

const COMMENTS: [&str; 5] = [";", "//", "```", "<!--", "/*"];

pub(super) fn is_wall(glyph: char, legend: &Legend) -> bool {
    match legend.of_glyph(glyph) {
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

/// Whether it is a row, or `None` if that depends on the lines around it.
pub(super) fn is_row(text: &str, legend: &Legend) -> Option<bool> {
    let text = text.trim_start();
    let framed = is_framed(text, legend);
    // However much its letters look like a word, these make it a row.
    let has_walls = framed && text.starts_with(['#', '|', '%', 'X']);
    let has_player_and_wall = text.contains('@') && (text.starts_with('#') || text.ends_with('#'));
    if (has_walls || has_player_and_wall) && !text.contains(char::is_whitespace) {
        return Some(true);
    }
    let is_named = |c: char| legend.of_glyph(c).is_some();
    let is_ground =
        |c| is_named(c) || standard_terrain(c).is_some() || is_wall(c, legend) || c == '0';
    let is_actor = |c| plain(c) == '@' || plain(c).is_ascii_alphabetic();
    // Separators and brackets say nothing either way: a grid may come from a spreadsheet or a program.
    let marks =
        || text.chars().filter(|&c| !c.is_whitespace() && (is_named(c) || !",[]{}'".contains(c)));
    let is_prose =
        |token: &str| is_word(token) && token.chars().any(|c| c.is_alphabetic() && !is_named(c));
    let is_number =
        |c: char| !is_named(c) && (('2'..='9').contains(&c) || (c == '1' && text.contains('#')));
    // Prose has no two tiles of ground side by side.
    let has_stretch = || {
        marks().zip(marks().skip(1)).any(|(a, b)| a == b && is_ground(a) && !a.is_alphanumeric())
    };
    let has_words = text.split_whitespace().any(is_prose);
    let is_plain = || {
        marks().all(|c| is_ground(c) || is_actor(c)) && marks().any(|c| is_ground(c) || c == '@')
    };
    if marks().next().is_none() {
        Some(false)
    } else if has_words {
        let may_be_row = framed || !text.contains(char::is_whitespace) || has_stretch();
        (!may_be_row).then_some(false)
    } else {
        (framed || (!text.contains(is_number) && (is_plain() || has_stretch()))).then_some(true)
    }
}
