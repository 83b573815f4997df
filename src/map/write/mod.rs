//! Writing a map in the typed format: as a new file, or into the file that it came from.
//!
//! Nothing is read back. Each tile gets a glyph that must mean it where it stands, and the rows go
//! below `grid:` unless they have a frame that the reader cannot mistake.

mod arrange;
mod frame;
mod fresh;
mod patch;
mod speller;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use arrange::{Slot, arranged};
pub(crate) use fresh::{pack, typed};
pub(crate) use patch::patched;
