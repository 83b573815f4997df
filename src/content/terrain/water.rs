//! Water, which drowns what is pushed in.

use super::{Footing, GroundLook, Pattern, Purpose, TerrainRow};
use crate::content::{Blow, Ink};

pub(super) const WATER: TerrainRow = TerrainRow {
    glyph: '~',
    footing: Footing::Deep(Blow::Water),
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Pool(Pattern {
        glyphs: [['≈', ' '], ['~', ' ']],
        ink: Ink::Ripple,
        drawing: "ripples",
    }),
    description: "Water. It stops feet, not sight or shots. Shove a chaser in to drown it.",
};
