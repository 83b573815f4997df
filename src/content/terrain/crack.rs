//! Cracked ground falls in behind the player, and takes with it whatever has followed.

use super::{
    Footing, GroundLook, Machine, Pattern, Purpose, TerrainRow, Tread, Walker, Work, Works,
};
use crate::content::{Blow, Ink, Terrain};
use crate::grid::Pos;

pub(super) const CRACK: TerrainRow = TerrainRow {
    glyph: '\'',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Trodden {
        trips: |tread| tread == Tread::Off(Walker::Player),
        work: fall_in,
    }),
    look: GroundLook::Growth(Pattern {
        glyphs: [['╱', '╲']; 2], ink: Ink::Iron, drawing: "crack"
    }),
    description: "Cracked ground. It falls in when you leave it, with any monster that steps on behind you.",
};

pub(super) const PIT: TerrainRow = TerrainRow {
    glyph: '0',
    footing: Footing::Deep(Blow::Fall),
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Chasm(Pattern { glyphs: [['▼', ' ']; 2], ink: Ink::Iron, drawing: "pit" }),
    description: "A pit. It stops feet, not sight or shots. Shove a chaser in.",
};

fn fall_in(works: &mut dyn Works, at: Pos) {
    works.set(at, Terrain::Pit);
    works.tell(Work::Crumbled, vec![at]);
}
