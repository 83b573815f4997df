//! Fitting text to a number of columns.

use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks text at spaces, and inside any word that is longer than a line.
pub(in crate::tui) fn wrap(text: &str, width: u16) -> Vec<String> {
    let (width, mut lines) = (usize::from(width.max(2)), Vec::new());
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            if !line.is_empty() && line.width() + 1 + word.width() > width {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for c in word.chars() {
                if line.width() + c.width().unwrap_or(0) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(c);
            }
        }
        lines.push(line);
    }
    lines
}

/// Breaks a styled line between its spans, and at spaces in a span that is longer than a line.
pub(in crate::tui) fn fold(line: Line<'static>, width: u16) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for span in line.spans {
        let is_long = span.content.trim_end().width() > width.into();
        let pieces = if is_long {
            span.content.split_inclusive(' ').collect()
        } else {
            vec![&*span.content]
        };
        for piece in pieces {
            let piece_on = Span::styled(piece.to_owned(), span.style);
            match lines
                .last_mut()
                .filter(|last| last.width() + piece.trim_end().width() <= width.into())
            {
                Some(last) => last.push_span(piece_on),
                None => lines.push(piece_on.into()),
            }
        }
    }
    lines
}

/// Text padded or cut to exactly `width` columns. A cut ends in two dots.
pub(in crate::tui) fn fit(text: &str, width: u16) -> String {
    let (width, mut fitted) = (usize::from(width), text.to_owned());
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
}
