//! A wall, which also lies beyond the edge of every map.

use super::{Footing, GroundLook, Purpose, TerrainRow};

pub(super) const WALL: TerrainRow = TerrainRow {
    glyph: '#',
    footing: Footing::Solid,
    is_opaque: true,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Masonry,
    description: "A wall. No step cuts its corner.",
};
