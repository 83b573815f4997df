//! Reading maps: text in, and either a map with notes on every guess or an error with a place.

mod error;
mod legend;
mod maze;
mod movingai;
mod pacman;
mod preamble;
mod section;
mod sokoban;
#[cfg(test)]
mod tests;
mod typed;

use error::Fault;
pub(crate) use error::MapError;
pub(super) use legend::Legend;
use section::{Line, Section};

use super::{Draft, Map};
use crate::text::{count, printable};

/// Bounds the index of lines, which for tiny lines is many times the size of the file.
const MAX_LINES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    Typed,
    #[strum(serialize = "movingai")]
    #[serde(rename = "movingai")]
    MovingAi,
    Pacman,
    Sokoban,
    Maze,
}

/// The text of a file of one or more maps.
#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    /// What errors call the file. Its extension is a clue to the format.
    origin: String,
    text: String,
    format: Option<Format>,
}

/// One map as it was understood.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub map: Map,
    pub format: Format,
    /// Every guess that was made.
    pub notes: Vec<String>,
    /// Counted from 1.
    pub level: usize,
    pub levels: usize,
}

impl MapFile {
    pub fn decode(origin: &str, bytes: &[u8], format: Option<Format>) -> Result<Self, MapError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let file = Self { origin: printable(origin), text: text.into_owned(), format };
        if malformed {
            let cure = "save it as UTF-8, or as UTF-16 with a byte order mark";
            let found = file.lines().find_map(|line| {
                let column = line.text.chars().position(|c| c == char::REPLACEMENT_CHARACTER)?;
                Some(Fault::at(line.number, column, "this is not UTF-8 text", cure))
            });
            return Err(file.error(found.unwrap_or_else(|| Fault::whole("not UTF-8 text", cure))));
        }
        Ok(file)
    }

    /// Text that Quarry wrote itself.
    pub fn typed(text: &str) -> Self {
        Self { origin: "map".into(), text: text.into(), format: Some(Format::Typed) }
    }

    /// Finds the maps in the file, without yet reading any.
    pub fn levels(&self) -> Result<Levels<'_>, MapError> {
        let lines: Vec<_> =
            self.lines().filter(|line| !line.text.is_empty()).take(MAX_LINES + 1).collect();
        let found = match lines.len() {
            0 => Err(Fault::at(1, 0, "the file is empty", "draw a map in it, such as `#@..m#`")),
            1..=MAX_LINES => self.divide(&lines),
            _ => Err(Fault::whole(
                "over the limit of 1,000,000 lines (4096 for one map)",
                "split it up",
            )),
        };
        let (format, sections) = found.map_err(|fault| self.error(fault))?;
        if sections.is_empty() {
            let cause = format!("no map found: no line looks like a row of a {format} map");
            let cure = "draw rows such as `#@..m#`, or put a line `grid:` above the first row";
            return Err(self.error(Fault::at(lines[0].number, 0, cause, cure)));
        }
        Ok(Levels { file: self, format, sections })
    }

    /// Map number `level`, counted from 1.
    pub fn read(&self, level: usize) -> Result<Reading, MapError> {
        self.levels()?.read(level)
    }

    fn divide<'a>(&self, lines: &[Line<'a>]) -> Result<(Format, Vec<Section<'a>>), Fault> {
        let extension = self.origin.rsplit_once('.').map_or("", |(_, it)| it).to_ascii_lowercase();
        let format = self.format.unwrap_or_else(|| match extension.as_str() {
            _ if movingai::recognises(lines) => Format::MovingAi,
            _ if maze::recognises(lines) => Format::Maze,
            "xsb" | "sok" => Format::Sokoban,
            _ if sokoban::recognises(lines) => Format::Sokoban,
            _ => Format::Typed,
        });
        let sections = match format {
            Format::MovingAi => vec![movingai::section(lines)?],
            Format::Maze => maze::sections(lines)?,
            Format::Sokoban => sokoban::sections(lines).collect(),
            Format::Typed | Format::Pacman => typed::sections(lines)?,
        };
        // Pac-Man layouts are laid out like typed maps, and differ only in their glyphs.
        let is_pacman = self.format.is_none()
            && format == Format::Typed
            && sections.first().is_some_and(|first| pacman::recognises(first, extension == "lay"));
        Ok((if is_pacman { Format::Pacman } else { format }, sections))
    }

    /// The lines, without their trailing blanks, whichever way they end.
    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        raw_lines(&self.text).zip(1..).map(|(text, number)| Line::new(number, text))
    }

    fn error(&self, fault: Fault) -> MapError {
        let line = fault.line().and_then(|number| self.lines().nth(number - 1));
        MapError::new(&self.origin, fault, line.map_or("", |line| line.text))
    }
}

fn raw_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The maps of one file.
pub(crate) struct Levels<'a> {
    file: &'a MapFile,
    format: Format,
    sections: Vec<Section<'a>>,
}

impl Levels<'_> {
    pub fn format(&self) -> Format {
        self.format
    }

    pub fn each(&self) -> impl Iterator<Item = Result<Reading, MapError>> {
        (1..=self.sections.len()).map(|level| self.read(level))
    }

    pub fn read(&self, level: usize) -> Result<Reading, MapError> {
        let (draft, mut notes) = self.draft(level)?;
        let map = draft.finish(&mut notes).map_err(|flaw| {
            let fault = self.sections[level - 1].fault(flaw.place(), flaw.to_string(), flaw.cure());
            self.file.error(fault)
        })?;
        Ok(Reading { map, format: self.format, notes, level, levels: self.sections.len() })
    }

    /// The tiles as they stand in the file, playable or not, and the notes so far.
    pub fn draft(&self, level: usize) -> Result<(Draft, Vec<String>), MapError> {
        let Some(section) = self.sections.get(level.wrapping_sub(1)) else {
            let cause =
                format!("there is no level {level}: it has {}", count(self.sections.len(), "map"));
            return Err(MapError::about(&self.file.origin, cause, "count --level from 1"));
        };
        let mut notes = section.notes.clone();
        let tiles = match self.format {
            Format::Typed => typed::tiles(section, &mut notes),
            Format::MovingAi => movingai::tiles(section),
            Format::Pacman => pacman::tiles(section),
            Format::Sokoban => sokoban::tiles(section),
            Format::Maze => maze::tiles(section),
        };
        let tiles = tiles.map_err(|fault| self.file.error(fault))?;
        Ok((Draft { header: section.header.clone(), tiles }, notes))
    }

    /// What surrounds the grid, if this is a file that the editor may write: one typed map, in no wrapping.
    pub fn surroundings(&self) -> Option<Surroundings> {
        let ([section], Format::Typed) = (&self.sections[..], self.format) else { return None };
        let (first, last) = (section.rows.first()?.line, section.rows.last()?.line);
        if section.rows.iter().any(|row| row.is_wrapped) {
            return None;
        }
        let lines = || raw_lines(&self.file.text).map(String::from);
        let is_row = |number| section.rows.binary_search_by_key(&number, |row| row.line).is_ok();
        // A comment between two rows moves below the map.
        let is_below = |(number, line): &(usize, String)| {
            *number > last || (*number > first && !is_row(*number) && !line.trim().is_empty())
        };
        Some(Surroundings {
            above: lines().take(first - 1).collect(),
            beside: section.rows.iter().map(|row| row.aside.to_owned()).collect(),
            below: (1..).zip(lines()).filter(is_below).map(|(_, line)| line).collect(),
            legend: Legend::clone(&section.legend),
            line_end: if self.file.text.contains("\r\n") { "\r\n" } else { "\n" },
        })
    }
}

/// The header and comments of a typed map.
#[derive(Clone, Debug)]
pub(crate) struct Surroundings {
    pub(super) above: Vec<String>,
    /// By row.
    pub(super) beside: Vec<String>,
    pub(super) below: Vec<String>,
    pub(super) legend: Legend,
    pub(super) line_end: &'static str,
}
