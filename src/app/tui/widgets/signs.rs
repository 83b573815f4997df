//! A glyph that stands as a word in any text is drawn as it is on the map.
//!
//! Every zoom draws a thing with its glyph on it, so a text need not know the zoom.

use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::square::{Sign, VICTIM};
use super::tiles::{DECOY, barrier};
use crate::app::tui::theme::{Hue, Theme};
use crate::content::{Find, Look, Site};
use crate::grid::Dir;
use crate::text::Named;

pub(super) fn illustrated(text: String, hue: Hue, theme: Theme) -> Line<'static> {
    let mut line = Line::default();
    let mut done = 0;
    let mut start = 0;
    for piece in text.split_inclusive(' ') {
        let word = piece.trim_end_matches([' ', '.', ',', ';']);
        if let Some(style) = style_of(word, theme) {
            line.push_span(theme.span(&text[done..start], hue));
            line.push_span(Span::styled(word.to_owned(), style));
            done = start + word.len();
        }
        start += piece.len();
    }
    line.push_span(theme.span(&text[done..], hue));
    line
}

fn style_of(word: &str, theme: Theme) -> Option<Style> {
    let mut glyphs = word.chars();
    let glyphs = match [glyphs.next(), glyphs.next(), glyphs.next()] {
        [Some(first), second, None] if !first.is_ascii_alphanumeric() => {
            [first, second.unwrap_or(' ')]
        }
        _ => return None,
    };
    let (ink, paper) = match glyphs {
        ['@', ' '] => return Some(theme.block(Hue::Player).bold()),
        ['>', ' '] => return Some(way_out_style(false, theme)),
        ['$', ' '] => (Hue::Loot, None),
        [VICTIM, ' '] => (Hue::Good, None),
        _ if glyphs == barrier(Dir::NE) => (Hue::Dim, None),
        _ => sign_colours(glyphs).or_else(|| Some((Hue::of_ink(thing(glyphs)?.ink), None)))?,
    };
    let style = theme.ink(ink).bold();
    Some(paper.map_or(style, |paper| style.patch(theme.paper(paper))))
}

pub(super) fn way_out_style(is_shut: bool, theme: Theme) -> Style {
    let style = theme.ink(Hue::Good).patch(theme.paper(Hue::WayOut)).bold();
    if is_shut { style } else { style.reversed() }
}

fn sign_colours([glyph, count]: [char; 2]) -> Option<(Hue, Option<Hue>)> {
    let signs = [Sign::Mark(1), Sign::Kill(1), Sign::Lane, Sign::Lead, Sign::Course];
    let (_, ink, paper) = signs.map(Sign::look).into_iter().find(|it| it.0 == glyph)?;
    matches!(count, ' ' | '1'..='9').then_some((ink, paper))
}

/// Those whose glyphs are neither keys nor punctuation.
fn thing(glyphs: [char; 2]) -> Option<Look> {
    let finds = [Find::Key, Find::Idol, Find::Bell, Find::Chest, Find::Heart].map(Find::look);
    let sites = Site::ALL.iter().map(|site| site.row().look);
    sites.chain(finds).chain([DECOY]).find(|look| look.glyphs == glyphs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::store::settings::ThemeName;
    use crate::app::tui::theme::Colours;

    #[test]
    fn only_a_glyph_that_stands_alone_is_drawn_as_its_thing_and_no_text_is_lost() {
        let theme = Theme::new(ThemeName::Dark, Colours::Indexed);
        let text = "Go: a->b, by the (), past ×2 and : to >.";
        let line = illustrated(text.into(), Hue::Text, theme);
        assert_eq!(line.to_string(), text);
        let drawn = line.iter().filter(|span| span.style != theme.ink(Hue::Text));
        assert_eq!(Vec::from_iter(drawn.map(|span| &*span.content)), ["()", "×2", ":", ">"]);
    }
}
