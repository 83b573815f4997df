//! A door, which is never shut to feet.

use super::{Footing, GroundLook, Purpose, TerrainRow};
use crate::content::{Ink, Look};

pub(super) const DOOR: TerrainRow = TerrainRow {
    glyph: '+',
    footing: Footing::Firm,
    is_opaque: true,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Fixture(Look { glyphs: ['+', ' '], ink: Ink::Wood, drawing: "door" }),
    description: "A door. It stops sight and shots, not feet.",
};
