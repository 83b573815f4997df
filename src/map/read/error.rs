//! Saying what is wrong with a map, where, and how to mend it.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::text::printable;

/// No row of a map is longer than this, so there is nothing to point at further along a line.
const LONGEST_QUOTE: usize = 20_000;

/// What a reader found wrong.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// The line from 1, and the character in it from 0.
    place: Option<(usize, usize)>,
    cause: String,
    cure: String,
}

impl Fault {
    pub fn at(
        line: usize,
        column: usize,
        cause: impl Into<String>,
        cure: impl Into<String>,
    ) -> Self {
        Self { place: Some((line, column)), ..Self::whole(cause, cure) }
    }

    pub fn whole(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { place: None, cause: printable(&cause.into()), cure: printable(&cure.into()) }
    }

    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }
}

/// A fault in a named file. It displays as a report with the line and a caret.
#[derive(Clone, Debug)]
pub(crate) struct MapError {
    origin: String,
    fault: Box<Fault>,
    quote: String,
    /// The level, if what it lacks is the meaning of some glyphs.
    pub wants_legend: Option<usize>,
}

impl MapError {
    pub(super) fn new(origin: &str, fault: Fault, line: &str) -> Self {
        let shown = fault.place.map_or(0, |(_, column)| column + 200).min(LONGEST_QUOTE);
        let quote: String =
            line.chars().take(shown).map(|c| if c == '\t' { '→' } else { c }).collect();
        Self {
            origin: printable(origin),
            fault: Box::new(fault),
            quote: printable(&quote),
            wants_legend: None,
        }
    }

    pub(super) fn wanting_a_legend(self, level: usize) -> Self {
        Self { wants_legend: Some(level), ..self }
    }

    /// A fault with the file as a whole.
    pub fn about(origin: &str, cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self::new(origin, Fault::whole(cause, cure), "")
    }

    /// The place and the cause on one line.
    pub fn summary(&self) -> String {
        match self.fault.place {
            Some((line, column)) => {
                format!("line {line}, column {}: {}", column + 1, self.fault.cause)
            }
            None => self.fault.cause.clone(),
        }
    }
}

impl fmt::Display for MapError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = Group::with_title(Level::ERROR.primary_title(&self.fault.cause));
        let origin = Origin::path(&self.origin);
        let report = match self.fault.place {
            Some((line, column)) if column < LONGEST_QUOTE && !self.quote.is_empty() => {
                let offset = |column| self.quote.chars().take(column).map(char::len_utf8).sum();
                let caret = AnnotationKind::Primary.span(offset(column)..offset(column + 1));
                let snippet = Snippet::source(&self.quote).line_start(line).path(&self.origin);
                report.element(snippet.annotation(caret))
            }
            Some((line, column)) => report.element(origin.line(line).char_column(column + 1)),
            None => report.element(origin),
        };
        let report = report.element(Level::HELP.message(&self.fault.cure));
        f.write_str(&Renderer::plain().term_width(100).render(&[report]))
    }
}

impl std::error::Error for MapError {}
