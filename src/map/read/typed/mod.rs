//! Maps as people type them: find the rows among the text, line them up, and read the glyphs.

mod align;
mod glyphs;
mod layout;
mod neighbours;
mod prose;
mod walled;

pub(super) use glyphs::tiles;
pub(super) use layout::sections;
