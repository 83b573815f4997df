//! A snare that is set. It springs once.

use super::{Footfall, Footing, GroundLook, Purpose, TerrainRow};
use crate::content::{Ink, Look, Terrain};

const HELD_TURNS: u32 = 2;

pub(super) const SNARE: TerrainRow = TerrainRow {
    glyph: '^',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: Some(spring),
    becomes: Some(Terrain::Floor),
    machine: None,
    look: GroundLook::Fixture(Look { glyphs: ['^', ' '], ink: Ink::Violet, drawing: "snare" }),
    description: "A snare. It holds whoever enters for two turns, once.",
};

fn spring(footfall: &mut dyn Footfall) {
    if !footfall.is_wary() {
        footfall.change_ground();
        footfall.snare(HELD_TURNS);
    }
}
