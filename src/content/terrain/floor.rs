//! Plain floor, which is under everything that a map places.

use super::{Footing, GroundLook, Purpose, TerrainRow};

pub(super) const FLOOR: TerrainRow = TerrainRow {
    glyph: '.',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Bare,
    description: "Open floor.",
};
