//! A lamp. A floor that has one is dark everywhere else.

use super::{Footing, GroundLook, Machine, Purpose, TerrainRow};
use crate::content::{Ink, Look};

pub(super) const LAMP: TerrainRow = TerrainRow {
    glyph: '}',
    footing: Footing::Solid,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Lamp),
    look: GroundLook::Fixture(Look { glyphs: ['☼', ' '], ink: Ink::Gold, drawing: "lamp" }),
    description: "A lamp, on a solid post. You see what stands in its light, and there everything sees you.",
};
