//! Tall grass, in which an adder hides.

use super::{Footing, GroundLook, Pattern, Purpose, TerrainRow};
use crate::content::Ink;

pub(super) const GRASS: TerrainRow = TerrainRow {
    glyph: '"',
    footing: Footing::Firm,
    is_opaque: true,
    is_cover: true,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Growth(Pattern {
        glyphs: [['"', '\''], ['"', '"']],
        ink: Ink::Leaf,
        drawing: "grass",
    }),
    description: "Tall grass. It stops sight and shots, not feet.",
};
