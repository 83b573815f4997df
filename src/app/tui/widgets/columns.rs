//! Fitting text to a number of columns.

use ratatui_core::text::{Line, Span};
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// Breaks text at spaces, and inside any word that is longer than a line. It may be a user's, so
/// it is made printable, and first: `textwrap` gives an escape code no width.
pub(in crate::app::tui) fn wrap(text: &str, width: u16) -> Vec<String> {
    // A break at a hyphen would split names such as `ctrl-s`.
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    let lines = |paragraph| -> Vec<String> {
        textwrap::wrap(&printable(paragraph), &options).into_iter().map(String::from).collect()
    };
    text.lines().flat_map(lines).collect()
}

/// Breaks a styled line between its spans, and at spaces in a span that is longer than a line.
pub(in crate::app::tui) fn fold(line: Line<'static>, width: u16) -> Vec<Line<'static>> {
    let mut pieces = Vec::new();
    for span in line.spans {
        if span.content.trim_end().width() > width.into() {
            let words = span.content.split_inclusive(' ');
            pieces.extend(words.map(|word| Piece(Span::styled(word.to_owned(), span.style))));
        } else {
            pieces.push(Piece(span));
        }
    }
    let lines = wrap_first_fit(&pieces, &[width.into()]);
    lines.iter().map(|line| line.iter().map(|piece| piece.0.clone()).collect()).collect()
}

/// Styled text that stays on one line.
#[derive(Debug)]
struct Piece(Span<'static>);

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.0.content.trim_end().width() as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.0.content.width() as f64 - self.width()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Text padded or cut to exactly `width` columns. A cut ends in two dots.
pub(in crate::app::tui) fn fit(text: &str, width: u16) -> String {
    let width = usize::from(width);
    let mut fitted = text.to_owned();
    if text.width() > width {
        while fitted.width() + 2 > width && fitted.pop().is_some() {}
        fitted.push_str(&".."[..width.min(2)]);
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_count_as_two_columns() {
        assert_eq!(wrap("a 洞窟の地図 of it\n\nb", 6), ["a", "洞窟の", "地図", "of it", "", "b"]);
        assert_eq!([fit("洞窟の地図", 7), fit("ab", 3), fit("abc", 1)], ["洞窟.. ", "ab ", "."]);
    }

    #[test]
    fn a_hyphen_is_no_break_and_an_escape_code_takes_its_room() {
        assert_eq!(wrap("use ctrl-s", 9), ["use", "ctrl-s"]);
        assert_eq!(wrap("\x1b[31m ab", 6), ["\u{fffd}[31m", "ab"]);
        assert_eq!(wrap("", 6), [""; 0]);
    }

    #[test]
    fn a_span_is_broken_only_if_no_line_could_hold_it() {
        let folded = |line| Vec::from_iter(fold(line, 6).iter().map(Line::to_string));
        assert_eq!(
            folded(Line::from_iter(["ab ", "c de ", "f gh ij"])),
            ["ab ", "c de f ", "gh ij"]
        );
        assert_eq!(folded(Line::default()), [""]);
    }
}
