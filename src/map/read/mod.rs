//! Reading maps: text in, and either a map with notes on every guess or an error with a place.
//!
//! ```text
//! lines --refusals--> a format's layout, or the passes --> Section: a header and rows
//!       --> Sheet: cells as symbols --> meanings, by rule or by proposal --> answers --> tiles
//! ```

mod dialect;
mod error;
mod formats;
mod level;
mod levels;
mod lines;
mod meanings;
mod passes;
mod preamble;
mod refusals;
mod section;
mod sheet;
mod source;
mod spacing;
#[cfg(test)]
mod tests;
mod tiles;
mod typed;

pub(crate) use dialect::Format;
use error::Fault;
pub(crate) use error::MapError;
pub(crate) use level::{Glyph, Guesses, Level};
pub(crate) use levels::{Levels, Reading};
pub(crate) use meanings::Basis;
pub(super) use source::{Source, SourceRow};
pub(super) use tiles::is_doorway;

use encoding_rs::Encoding;

use super::Legend;
use crate::text::printable;
use dialect::Layout;
use formats::LAYOUTS;
use lines::{Line, lines_of};
use section::Section;

/// Bounds the index of lines, which for tiny lines is many times the size of the file.
const MAX_LINES: usize = 1_000_000;

/// As many as the largest file has bytes. Without it, one long row and one long column in each of
/// many maps would make a small file take hours to read.
const MAX_TILES: usize = 64 << 20;

/// What a file has that makes it Quarry's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    None,
    /// An `@` in a row that could be a word, such as `T@ST`. Its walls are most likely letters.
    PlayerInAWord,
    /// An `@`. Quarry's glyphs keep their meanings, and any others are guessed.
    Player,
    /// A header, or `--format typed`. Nothing is guessed.
    Header,
}

/// The text of a file of one or more maps.
#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    /// What errors call the file.
    origin: String,
    extension: String,
    text: String,
    /// The encoding that its byte order mark names, if it has one.
    marked_as: Option<&'static Encoding>,
    format: Option<Format>,
    /// Overrides the file's own.
    legend: Legend,
}

impl MapFile {
    pub fn decode(origin: &str, bytes: &[u8], format: Option<Format>) -> Result<Self, MapError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let extension = origin.rsplit_once('.').map_or("", |(_, it)| it).to_ascii_lowercase();
        let origin = printable(origin);
        let text = text.into_owned();
        let legend = Legend::default();
        let marked_as = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let file = Self { origin, extension, text, marked_as, format, legend };
        if !malformed {
            return Ok(file);
        }
        let cure = "save it as UTF-8, or as UTF-16 with a byte order mark";
        let fault = refusals::of_bytes(bytes, &file.extension).or_else(|| {
            lines_of(&file.text).find_map(|line| {
                let column = line.text.chars().position(|c| c == char::REPLACEMENT_CHARACTER)?;
                Some(Fault::at(line.number, column, "this is not UTF-8 text", cure))
            })
        });
        Err(file.error(fault.unwrap_or_else(|| Fault::whole("not UTF-8 text", cure))))
    }

    /// Text that Quarry wrote itself.
    pub fn typed(text: &str) -> Self {
        let origin = "map".into();
        let extension = String::new();
        let legend = Legend::default();
        let format = Some(Format::Typed);
        Self { origin, extension, text: text.into(), marked_as: None, format, legend }
    }

    /// The same file under the same flags, with other text in it.
    pub fn with_text(&self, text: String) -> Self {
        let origin = self.origin.clone();
        let extension = self.extension.clone();
        Self { origin, extension, text, legend: self.legend.clone(), ..*self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text in the encoding that the file came in.
    pub fn encode(&self) -> Vec<u8> {
        let Some(encoding) = self.marked_as else { return self.text.clone().into() };
        let text = format!("\u{feff}{}", self.text);
        if encoding == encoding_rs::UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if encoding == encoding_rs::UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into()
        }
    }

    /// The same text, read as if `--format` named this.
    pub fn in_format(&self, format: Format) -> Self {
        Self { format: Some(format), legend: Legend::default(), ..self.clone() }
    }

    pub fn has_header(&self) -> bool {
        lines_of(&self.text).any(|line| preamble::claims_the_file(&line))
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn set_legend(&mut self, legend: Legend) {
        self.legend = legend;
    }

    /// Finds the maps in the file, without yet reading any.
    pub fn levels(&self) -> Result<Levels<'_>, MapError> {
        self.divide().map_err(|fault| self.error(fault))
    }

    /// Map number `level`, counted from 1.
    pub fn read(&self, level: usize) -> Result<Reading, MapError> {
        self.levels()?.read(level)
    }

    fn divide(&self) -> Result<Levels<'_>, Fault> {
        let lines = lines_of(&self.text).filter(|line| line.text.len() + line.padding > 0);
        let (blanks, lines): (Vec<_>, Vec<_>) =
            lines.take(MAX_LINES + 1).partition(|line| line.text.is_empty());
        if lines.is_empty() {
            return Err(Fault::at(1, 0, "the file is empty", "draw a map in it, such as `#@..m#`"));
        } else if lines.len() + blanks.len() > MAX_LINES {
            return Err(too_many_lines());
        }
        let layout = self.layout(&lines);
        if self.format.is_none() && !layout.is_some_and(|it| it.has_keywords) {
            refusals::of_text(&lines, &self.extension).map_or(Ok(()), Err)?;
        }
        let (mut sections, mut claim) = match layout {
            // The other layouts have keys of their own, such as `Author:`.
            Some(layout) if layout.format == Format::Maze && self.has_header() => {
                ((layout.sections)(&lines)?, Claim::Header)
            }
            Some(layout) => ((layout.sections)(&lines)?, Claim::None),
            None => passes::run(&lines, &blanks, &self.legend, self.format)?,
        };
        if claim == Claim::None && sections.iter().any(Section::has_player) {
            claim = Claim::PlayerInAWord;
        }
        if let Some(layout) = layout {
            layout.format.dialect().drop_set_pieces(&mut sections);
        }
        let format = layout.map(|it| it.format).or(self.format);
        if sections.is_empty() {
            let kind = format.unwrap_or(Format::Typed).in_words();
            let cause = format!("no map found: no line looks like a row of {kind}");
            let cure = "draw rows such as `#@..m#`, or put a line `grid:` above the first row";
            return Err(Fault::at(lines[0].number, 0, cause, cure));
        }
        if sections.len() > 1 && sections.iter().map(Section::most_tiles).sum::<usize>() > MAX_TILES
        {
            let cause = "the maps together are over the limit of 64 million tiles";
            return Err(Fault::whole(cause, "split the file up"));
        }
        Ok(Levels { file: self, lines, format, claim, sections })
    }

    fn layout(&self, lines: &[Line]) -> Option<&'static Layout> {
        let is_named = |format: Format| match self.format {
            Some(named) => named == format,
            None => format.dialect().extensions.contains(&&*self.extension),
        };
        let is_allowed = |it: &&Layout| self.format.is_none_or(|named| named == it.format);
        let recognised = LAYOUTS.iter().filter(is_allowed).find(|it| (it.recognises)(lines));
        // A Boulder Dash cave may also be a bare grid.
        let named =
            LAYOUTS.iter().find(|it| is_named(it.format) && it.format != Format::BoulderDash);
        recognised.or(named)
    }

    fn error(&self, fault: Fault) -> MapError {
        let line = fault.line().and_then(|number| lines_of(&self.text).nth(number - 1));
        MapError::new(&self.origin, fault, line.map_or("", |line| line.text))
    }
}

fn too_many_lines() -> Fault {
    Fault::whole("over the limit of 1,000,000 lines (4096 for one map)", "split it up")
}
