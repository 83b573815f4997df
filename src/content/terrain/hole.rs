//! The two holes of a colour are the ends of a tunnel.

use super::{Footing, GroundLook, Machine, Purpose, TerrainRow};
use crate::content::{Ink, Look};

pub(super) const GREEN_HOLE: TerrainRow = hole('1', 'Θ', Ink::Green);
pub(super) const GOLD_HOLE: TerrainRow = hole('2', 'Φ', Ink::Gold);
pub(super) const VIOLET_HOLE: TerrainRow = hole('3', 'Ø', Ink::Violet);

const fn hole(glyph: char, sign: char, ink: Ink) -> TerrainRow {
    TerrainRow {
        glyph,
        footing: Footing::Firm,
        is_opaque: false,
        is_cover: false,
        purpose: Purpose::None,
        on_entering: None,
        becomes: None,
        machine: Some(Machine::Tunnel),
        look: GroundLook::Fixture(Look { glyphs: [sign, ' '], ink, drawing: "hole" }),
        description: "A hole. Step in, and you come out of its twin. If a small beast follows while you are on that, the tunnel caves in.",
    }
}
