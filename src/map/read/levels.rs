//! The maps of one file, found but not yet read.

use super::level::{Guesses, Level, Setting};
use super::lines::{Line, MAX_LINES, lines_of, too_many_lines};
use super::preamble::claims_the_file;
use super::section::{Claim, Section};
use super::{Fault, Format, MapError, formats, passes, refusals};
use crate::map::legend::MAX_ENTRIES;
use crate::map::{Legend, Map};
use crate::text::count;

/// As many as the largest file has bytes. Without it, one long row and one long column in each of
/// many maps would make a small file take hours to read.
const MAX_TILES: usize = 64 << 20;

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
    origin: &'a str,
    pub(super) text: &'a str,
    /// All that are not blank.
    pub(super) lines: Vec<Line<'a>>,
    setting: Setting<'a>,
    claim: Claim,
    pub(super) sections: Vec<Section<'a>>,
}

impl<'a> Levels<'a> {
    pub(super) fn of(
        origin: &'a str,
        text: &'a str,
        mut setting: Setting<'a>,
    ) -> Result<Self, Fault> {
        let lines = lines_of(text).filter(|line| line.text.len() + line.padding > 0);
        let (blanks, lines): (Vec<_>, Vec<_>) =
            lines.take(MAX_LINES + 1).partition(|line| line.text.is_empty());
        if lines.is_empty() {
            return Err(Fault::at(1, 0, "the file is empty", "draw a map in it, such as `#@..m#`"));
        } else if lines.len() + blanks.len() > MAX_LINES {
            return Err(too_many_lines());
        }
        let layout = formats::layout_of(&lines, setting.extension, setting.format);
        if setting.format.is_none() && !layout.is_some_and(|it| it.has_keywords) {
            refusals::check_text(&lines, setting.extension)?;
        }
        let (sections, mut claim) = match layout {
            Some(layout) => {
                setting.format = Some(layout.format);
                // The other layouts have keys of their own, such as `Author:`.
                let has_header = layout.format == Format::Maze && lines.iter().any(claims_the_file);
                let mut sections = (layout.sections)(&lines)?;
                layout.drop_set_pieces(&mut sections);
                (sections, if has_header { Claim::Header } else { Claim::None })
            }
            None => passes::run(&lines, &blanks, setting.answers, setting.format)?,
        };
        if claim == Claim::None && sections.iter().any(|it| it.players() > 0) {
            claim = Claim::PlayerInAWord;
        }
        if sections.is_empty() {
            let kind = setting.format.unwrap_or(Format::Typed).in_words();
            let cause = format!("no map found: no line looks like a row of {kind}");
            let cure = "draw rows such as `#@..m#`, or put a line `grid:` above the first row";
            return Err(Fault::at(lines[0].number, 0, cause, cure));
        }
        if sections.len() > 1 && sections.iter().map(Section::most_tiles).sum::<usize>() > MAX_TILES
        {
            let cause = "the maps together are over the limit of 64 million tiles";
            return Err(Fault::whole(cause, "split the file up"));
        }
        Ok(Self { origin, text, lines, setting, claim, sections })
    }

    /// Whether each map is read the same with a header in the file as without one.
    pub(in crate::map) fn needs_no_header(&self) -> bool {
        self.claim >= Claim::Player && self.sections.iter().all(|it| it.players() < 3)
    }

    /// Whether what follows a map would be taken for another game's file, but for what stands above it.
    pub(in crate::map) fn has_a_layout_below(&self, level: usize) -> bool {
        let Some(next) = self.sections.get(level) else { return false };
        let below = &self.lines[self.lines.partition_point(|it| it.number < next.rows[0].line)..];
        formats::layout_of(below, "", None).is_some()
    }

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
            return Err(MapError::about(self.origin, cause, "count --level from 1"));
        };
        Level::of(section, self.setting, self.claim).map_err(|fault| self.error(fault))
    }

    fn error(&self, fault: Fault) -> MapError {
        let index = self.lines.binary_search_by_key(&fault.line(), |line| Some(line.number));
        let line = index.map_or("", |index| self.lines[index].text);
        MapError::new(self.origin, fault, line)
    }
}
