//! A map's exit, or a floor's stairs.

use super::{Footing, GroundLook, Purpose, TerrainRow};
use crate::content::{Ink, Look};

pub(super) const EXIT: TerrainRow = TerrainRow {
    glyph: '>',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::Exit,
    on_entering: None,
    becomes: None,
    machine: None,
    look: GroundLook::Fixture(Look { glyphs: ['>', ' '], ink: Ink::Green, drawing: "exit" }),
    description: "The way out.",
};
