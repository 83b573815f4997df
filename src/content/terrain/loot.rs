//! Loot, which only the player takes.

use super::{Footing, GroundLook, Purpose, TerrainRow};
use crate::content::{Ink, Look, Terrain};

pub(super) const LOOT: TerrainRow = TerrainRow {
    glyph: '$',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::Loot,
    on_entering: None,
    becomes: Some(Terrain::Floor),
    machine: None,
    look: GroundLook::Fixture(Look { glyphs: ['$', ' '], ink: Ink::Gold, drawing: "loot" }),
    description: "Loot. Step on it to take it.",
};
