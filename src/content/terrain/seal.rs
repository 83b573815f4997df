//! The sealed door of a side chamber.

use super::{Course, Footing, GroundLook, Machine, Purpose, Push, TerrainRow, Work, Works};
use crate::content::{Ink, Look, Terrain};
use crate::grid::Pos;

pub(super) const SEAL: TerrainRow = TerrainRow {
    glyph: ']',
    footing: Footing::Solid,
    is_opaque: true,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Pushed(Push {
        course: |_, _, dir| Some(Course { dir, tiles: Vec::new() }),
        work: open,
        yields_to_monsters: false,
    })),
    look: GroundLook::Fixture(Look { glyphs: ['▓', '▓'], ink: Ink::Violet, drawing: "seal" }),
    description: "A sealed door. Step at it to break the seal.",
};

fn open(works: &mut dyn Works, at: Pos, _: Course) {
    works.set(at, Terrain::Floor);
    works.tell(Work::Unsealed, vec![at]);
}
