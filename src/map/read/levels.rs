//! The maps of one file, found but not yet read.

use super::lines::Line;
use super::section::Section;
use super::{Claim, Fault, Format, Guesses, Level, MapError, MapFile};
use crate::map::legend::MAX_ENTRIES;
use crate::map::{Legend, Map};
use crate::text::count;

/// One map as it was understood.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub map: Map,
    pub format: Format,
    /// These four are the [`Level`]'s.
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    pub guesses: Guesses,
    pub by_case: Option<Legend>,
    /// Counted from 1.
    pub level: usize,
    pub levels: usize,
    /// The title of the whole file.
    pub pack: Option<String>,
    /// The map's own, or else the file's.
    pub author: Option<String>,
}

pub(crate) struct Levels<'a> {
    pub(super) file: &'a MapFile,
    /// All that are not blank.
    pub(super) lines: Vec<Line<'a>>,
    /// If it was named, or is known by the file's layout.
    pub(super) format: Option<Format>,
    pub(super) claim: Claim,
    pub(super) sections: Vec<Section<'a>>,
}

impl<'a> Levels<'a> {
    pub fn count(&self) -> usize {
        self.sections.len()
    }

    /// The title and the author of the whole file.
    pub fn credits(&self) -> (Option<String>, Option<String>) {
        let first = &self.sections[0].header;
        (first.pack.clone(), first.author.clone())
    }

    pub fn each(&self) -> impl Iterator<Item = Result<Reading, MapError>> {
        (1..=self.count()).map(|level| self.read(level))
    }

    /// Map number `level`, counted from 1.
    pub fn read(&self, level: usize) -> Result<Reading, MapError> {
        let Level { draft, format, warnings, mut notes, guesses, by_case, .. } =
            self.known(level)?;
        let map = draft.finish(&mut notes).map_err(|flaw| {
            let fault = self.sections[level - 1].fault(flaw.place(), flaw.to_string(), flaw.cure());
            let error = self.error(fault);
            // Another guess may mend it.
            if guesses.all.entries().count() > 1 { error.wanting_a_legend(level) } else { error }
        })?;
        let (pack, author) = self.credits();
        let author = map.header.author.clone().or(author);
        let levels = self.count();
        Ok(Reading { map, format, warnings, notes, guesses, by_case, level, levels, pack, author })
    }

    /// The tiles as they stand in the file, playable or not, if every glyph has a meaning.
    pub fn known(&self, level: usize) -> Result<Level, MapError> {
        let found = self.level(level)?;
        match found.fault_of_glyphs(&self.sections[level - 1]) {
            Some(fault) if found.glyphs.len() > MAX_ENTRIES => Err(self.error(fault)),
            Some(fault) => Err(self.error(fault).wanting_a_legend(level)),
            None => Ok(found),
        }
    }

    /// As [`known`](Self::known), with a proposal for each glyph that has no meaning.
    pub fn level(&self, level: usize) -> Result<Level, MapError> {
        let Some(section) = self.sections.get(level.wrapping_sub(1)) else {
            let cause = format!("there is no level {level}: it has {}", count(self.count(), "map"));
            return Err(MapError::about(&self.file.origin, cause, "count --level from 1"));
        };
        Level::of(section, self).map_err(|fault| self.error(fault))
    }

    /// The text of a line, unless it is blank.
    pub(super) fn line(&self, number: usize) -> Option<&'a str> {
        let index = self.lines.binary_search_by_key(&number, |line| line.number).ok()?;
        Some(self.lines[index].text)
    }

    fn error(&self, fault: Fault) -> MapError {
        let line = fault.line().and_then(|number| self.line(number)).unwrap_or_default();
        MapError::new(&self.file.origin, fault, line)
    }
}
