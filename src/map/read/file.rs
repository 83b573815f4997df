//! A file of maps, as text.

use encoding_rs::Encoding;

use super::level::Setting;
use super::levels::{Levels, Reading};
use super::lines::lines_of;
use super::{Fault, Format, MapError, preamble, refusals};
use crate::map::Legend;
use crate::text::printable;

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
        let marked_as = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let file = Self {
            origin: printable(origin),
            extension,
            text: text.into_owned(),
            marked_as,
            format,
            legend: Legend::default(),
        };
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
        Self {
            origin: "map".into(),
            extension: String::new(),
            text: text.into(),
            marked_as: None,
            format: Some(Format::Typed),
            legend: Legend::default(),
        }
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

    pub(in crate::map) fn has_foreign_extension(&self) -> bool {
        Format::extensions().any(|it| it == self.extension)
    }

    pub fn legend(&self) -> &Legend {
        &self.legend
    }

    pub fn set_legend(&mut self, legend: Legend) {
        self.legend = legend;
    }

    /// Finds the maps in the file, without yet reading any.
    pub fn levels(&self) -> Result<Levels<'_>, MapError> {
        let setting =
            Setting { extension: &self.extension, format: self.format, answers: &self.legend };
        Levels::of(&self.origin, &self.text, setting).map_err(|fault| self.error(fault))
    }

    /// Map number `level`, counted from 1.
    pub fn read(&self, level: usize) -> Result<Reading, MapError> {
        self.levels()?.read(level)
    }

    fn error(&self, fault: Fault) -> MapError {
        let line = fault.line().and_then(|number| lines_of(&self.text).nth(number - 1));
        MapError::new(&self.origin, fault, line.map_or("", |line| line.text))
    }
}
