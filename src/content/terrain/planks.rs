//! Planks, which are laid in a hunt when the way to the stairs has been cut.

use super::{Footing, GroundLook, Pattern, Purpose, TerrainRow};
use crate::content::Ink;

pub(super) const PLANKS: TerrainRow = TerrainRow {
    glyph: ')',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Growth(Pattern {
        glyphs: [['≡', '≡'], ['≡', '≡']],
        ink: Ink::Wood,
        drawing: "planks",
    }),
    description: "Planks. They are as good as floor.",
};
