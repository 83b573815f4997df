//! From a line that was laid out for the eye to one that can be read aloud.

use ratatui_core::text::{Line, Span};

use crate::text::printable;

/// What each symbol is called.
const NAMES: [(char, &str); 18] = [
    ('→', "east"),
    ('↘', "south-east"),
    ('↓', "south"),
    ('↙', "south-west"),
    ('←', "west"),
    ('↖', "north-west"),
    ('↑', "north"),
    ('↗', "north-east"),
    ('×', "mark"),
    ('♥', "heart"),
    ('◆', "the meeting point"),
    ('∞', "for ever"),
    ('°', "degrees"),
    ('−', "minus"),
    ('✓', "done"),
    ('★', ""),
    ('†', ""),
    ('·', ""),
];

/// Glyphs that add nothing after the word that they picture.
const PICTURES: [(&str, &str); 8] = [
    // A `×` has become the word by the time that these are looked for.
    ("mark", "mark"),
    ("loot", "$"),
    ("exit", ">"),
    ("stairs", ">"),
    ("pen", "[]"),
    ("burrows", "()"),
    ("idol", "Ω"),
    ("shadow", "&"),
];

/// The columns of a line, in words. Tiles, rows of a map, bars and frames are left out.
pub(in crate::app::tui) fn cells(line: &Line) -> Vec<String> {
    let is_tile = |span: &Span| {
        span.style.bg.is_some() && span.content.chars().filter(|it| it.is_alphabetic()).count() < 3
    };
    let text: String =
        line.spans.iter().map(|span| if is_tile(span) { " " } else { &span.content }).collect();
    let cells = printable(&text).split("  ").map(in_words).collect::<Vec<_>>();
    let is_map = |cell: &str| cell.starts_with('#') && cell.ends_with('#') && !cell.contains(' ');
    cells.into_iter().filter(|it| !it.is_empty() && !is_map(it)).collect()
}

/// A line's columns, with a pause between them.
pub(in crate::app::tui) fn spoken(line: &Line) -> String {
    let mut text = String::new();
    for cell in cells(line) {
        match text.chars().last() {
            None => {}
            Some('.' | ',' | ':' | ';' | '!' | '?') => text.push(' '),
            Some(_) => text.push_str(", "),
        }
        text.push_str(&cell);
    }
    text
}

fn in_words(cell: &str) -> String {
    let mut named = String::new();
    for symbol in cell.chars() {
        match NAMES.iter().find(|it| it.0 == symbol) {
            Some((_, name)) => named.extend([" ", name, " "]),
            None if is_drawing(symbol) => named.push(' '),
            None => named.push(symbol),
        }
    }
    let mut words = Vec::<String>::new();
    for token in named.split_whitespace() {
        let word = token.trim_end_matches(['.', ',', ';', ':']);
        let stop = &token[word.len()..];
        let Some(last) = words.last_mut() else {
            words.push(token.into());
            continue;
        };
        if word.is_empty() || PICTURES.contains(&(&last.to_lowercase(), word)) {
            last.push_str(stop);
        } else if word == "$" && last.parse::<u32>().is_ok() {
            words.push(format!("loot{stop}"));
        } else if matches!(word, "CHASE" | "EVADE" | "TAME") && last.len() == 1 {
            // That was the monster's letter.
            *last = token.into();
        } else {
            words.push(token.into());
        }
    }
    words.join(" ")
}

/// Arrows, boxes, blocks, shapes and braille.
fn is_drawing(symbol: char) -> bool {
    matches!(symbol, '\u{2190}'..='\u{2bff}' | '\u{1fb00}'..='\u{1fbff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_become_words_and_columns_become_pauses() {
        let said = |text| spoken(&Line::from(text));
        assert_eq!(said("★ step → kills the ram."), "step east kills the ram.");
        assert_eq!(said("Take 2 $, then exit >"), "Take 2 loot, then exit");
        assert_eq!(said("It is heading for ◆."), "It is heading for the meeting point.");
        assert_eq!(said("Theme      dark   ▀▀▄  colours"), "Theme, dark, colours");
        assert_eq!(said("M CHASE  Hunts you.  > travels"), "CHASE, Hunts you. > travels");
        assert_eq!(said("#@..M#   @ you"), "@ you");
        assert_eq!(said("洞窟 \x1b[2J"), "洞窟 \u{fffd}[2J");
    }
}
