//! A locked door. Each takes one key.

use super::{Footing, GroundLook, Purpose, TerrainRow};
use crate::content::{Ink, Look, Terrain};

pub(super) const LOCK: TerrainRow = TerrainRow {
    glyph: '=',
    footing: Footing::Locked,
    is_opaque: true,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: Some(Terrain::Door),
    machine: None,
    look: GroundLook::Fixture(Look { glyphs: ['+', '¬'], ink: Ink::Gold, drawing: "lock" }),
    description: "A locked door. Step at it with a key to open it.",
};
