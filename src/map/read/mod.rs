//! Reading maps: text in, and either a map with notes on every guess or an error with a place.
//!
//! ```text
//! lines --refusals--> a format's layout, or the passes --> Section: a header and rows
//!       --> Sheet: cells as symbols --> meanings, by rule or by proposal --> answers --> tiles
//! ```

mod dialect;
mod error;
mod file;
mod formats;
mod level;
mod levels;
mod lines;
mod meanings;
mod passes;
mod preamble;
mod refusals;
mod section;
mod sense;
mod shapes;
mod sheet;
mod source;
mod spacing;
#[cfg(test)]
mod tests;
mod tiles;
mod typed;
mod wrapping;

pub(crate) use dialect::Format;
use error::Fault;
pub(crate) use error::MapError;
pub(crate) use file::MapFile;
pub(crate) use level::{Glyph, Level};
pub(crate) use levels::{Levels, Reading};
pub(super) use preamble::{has_statement, legend_in};
pub(crate) use sense::Basis;
pub(super) use source::{Source, SourceRow};
pub(super) use tiles::{between_glyphs, is_doorway};
