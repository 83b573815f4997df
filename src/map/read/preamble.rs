//! The strict parser of what stands above a map: `key: value` lines, and notes on all other lines.

use std::rc::Rc;

use super::Fault;
use super::lines::{Line, Row, lines_of};
use super::section::Section;
use crate::map::{HeaderKey, Legend, Tile};
use crate::text::{Named, excerpt};

/// More notes than this on one map would bury the first, so the rest are counted.
const MOST_NOTES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Statement<'a> {
    Header(HeaderKey, &'a str),
    Legend(&'a str),
    Grid,
}

pub(super) fn split_entry(text: &str) -> Option<(&str, &str)> {
    text.split_once([':', '=', '：']).map(|(key, value)| (key.trim(), value.trim()))
}

/// Whether it is a line of a header that marks its file as Quarry's own.
pub(super) fn claims_the_file(line: &Line) -> bool {
    match Statement::of(line.text) {
        Some(Statement::Header(key, _)) => key.claims_the_file(),
        statement => statement.is_some(),
    }
}

pub(in crate::map) fn has_statement(text: &str) -> bool {
    lines_of(text).any(|line| Statement::of(line.text).is_some())
}

/// What the `legend` lines of a text come to. A fault in one is reported when its header is parsed.
pub(in crate::map) fn legend_in(text: &str) -> Legend {
    let mut legend = Legend::default();
    for line in lines_of(text) {
        if let Some(Statement::Legend(entries)) = Statement::of(line.text) {
            legend.overlay(&entries.parse().unwrap_or_default());
        }
    }
    legend
}

impl<'a> Statement<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        if !text.trim_start().starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let (key, value) = split_entry(text)?;
        let is = |name: &str| key.eq_ignore_ascii_case(name);
        match HeaderKey::ALL.iter().find(|key| is(key.name())) {
            Some(&key) => Some(Self::Header(key, value)),
            // Without `=` a legend is a note to the reader.
            None if is("legend") && value.contains('=') => Some(Self::Legend(value)),
            None => (is("grid") && value.is_empty()).then_some(Self::Grid),
        }
    }
}

/// Gathers the maps of a file, each with what was said above it.
#[derive(Default)]
pub(super) struct Preamble<'a> {
    sections: Vec<Section<'a>>,
    /// The next map, as yet without its rows. A legend holds for the rest of the file.
    next: Section<'a>,
    /// The header lines since the last map. They are parsed once it is known what they stand above.
    statements: Vec<Line<'a>>,
    /// Lines that are dropped for one reason, and not yet noted: the first, and the last's number.
    dropped: Option<(Line<'a>, usize, &'static str)>,
    unlisted: usize,
}

impl<'a> Preamble<'a> {
    /// Takes a line that is no row: a line of the header, or else text.
    pub fn take(&mut self, line: Line<'a>) {
        if Statement::of(line.text).is_some() {
            self.note_dropped();
            self.statements.push(line);
        } else {
            self.drop_line(line, "text");
        }
    }

    pub fn drop_line(&mut self, line: Line<'a>, what: &'static str) {
        match &mut self.dropped {
            Some((_, last, same)) if *same == what => *last = line.number,
            _ => {
                self.note_dropped();
                self.dropped = Some((line, line.number, what));
            }
        }
    }

    fn note_dropped(&mut self) {
        let Some((first, last, what)) = self.dropped.take() else { return };
        let number = first.number;
        let quote = excerpt(first.text.trim(), 24);
        self.note(if number == last {
            format!("line {number}, `{quote}`, is ignored as {what}")
        } else {
            format!("lines {number} to {last}, from `{quote}`, are ignored as {what}")
        });
    }

    pub fn note(&mut self, note: String) {
        if self.next.notes.len() < MOST_NOTES {
            self.next.notes.push(note);
        } else {
            self.unlisted += 1;
        }
    }

    fn warn(&mut self, warning: String) {
        if self.next.warnings.len() < MOST_NOTES {
            self.next.warnings.push(warning);
        } else {
            self.unlisted += 1;
        }
    }

    fn close_notes(&mut self) {
        self.note_dropped();
        let unlisted = std::mem::take(&mut self.unlisted);
        if unlisted > 0 {
            self.next.notes.push(format!("{unlisted} more parts are ignored"));
        }
    }

    /// Adds the map that `rows` make, with all that has been taken since the last.
    pub fn add_map(&mut self, rows: Vec<Row<'a>>) -> Result<&mut Section<'a>, Fault> {
        self.note_dropped();
        for line in std::mem::take(&mut self.statements) {
            self.parse(line)?;
        }
        self.close_notes();
        let next = Section { legend: self.next.legend.clone(), ..Section::default() };
        self.sections.push(Section { rows, ..std::mem::replace(&mut self.next, next) });
        Ok(self.sections.last_mut().expect("one was just added"))
    }

    /// The maps. With one, a header below it can only be meant for it.
    pub fn finish(mut self) -> Vec<Section<'a>> {
        self.note_dropped();
        let is_single = self.sections.len() == 1;
        for line in std::mem::take(&mut self.statements) {
            let is_free = |key| !self.sections[0].header_lines.contains_key(&key);
            let applies = match Statement::of(line.text) {
                Some(Statement::Header(key, _)) => is_single && is_free(key),
                statement => is_single && statement != Some(Statement::Grid),
            };
            if !applies {
                self.drop_line(line, "a header with no map below it");
            } else if let Err(fault) = self.parse(line) {
                self.warn(format!("line {} is ignored: {}", line.number, fault.cause()));
            }
        }
        self.close_notes();
        if let Some(last) = self.sections.last_mut() {
            for (key, value) in self.next.header.entries() {
                _ = last.header.set(key, Some(&value));
            }
            last.header_lines.extend(self.next.header_lines);
            last.legend = self.next.legend;
            last.warnings.extend(self.next.warnings);
            last.notes.extend(self.next.notes);
        }
        self.sections
    }

    fn parse(&mut self, line: Line) -> Result<(), Fault> {
        let fault = |value: &str, cause, cure: String| {
            let column = line.text.chars().count() - value.chars().count();
            Fault::at(line.number, column, cause, cure)
        };
        match Statement::of(line.text) {
            Some(Statement::Header(key, value)) => match self.next.header.set(key, Some(value)) {
                Ok(()) => {
                    if let Some(first) = self.next.header_lines.insert(key, line.number) {
                        self.note(format!(
                            "line {first} is ignored, since a later `{key}` follows"
                        ));
                    }
                }
                Err(cause) if key.is_strict() => {
                    return Err(fault(value, cause, format!("write, for example, `{key}: 3`")));
                }
                Err(cause) => {
                    self.warn(format!("the `{key}` of line {} is ignored: {cause}", line.number))
                }
            },
            Some(Statement::Legend(value)) => {
                Rc::make_mut(&mut self.next.legend).extend(value).map_err(|cause| {
                    let names = Tile::all().map(Tile::legend_name).collect::<Vec<_>>().join(", ");
                    fault(value, cause, format!("write `legend: X=wall o=ermine`, using {names}"))
                })?
            }
            Some(Statement::Grid) => self.next.grid_line = Some(line.number),
            None => {}
        }
        Ok(())
    }
}
