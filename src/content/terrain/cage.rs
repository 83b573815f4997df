//! A latch lets a jackal out of the nearest cage.

use super::{Footing, GroundLook, Machine, Purpose, TerrainRow, Tread, Walker, Work, Works};
use crate::content::{Breed, Ink, Kind, Look, Terrain, Trait};
use crate::grid::Pos;

pub(super) const LATCH: TerrainRow = TerrainRow {
    glyph: '<',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Trodden {
        trips: |tread| tread == Tread::Onto(Walker::Player),
        work: open,
    }),
    look: GroundLook::Fixture(Look { glyphs: ['Γ', ' '], ink: Ink::Gold, drawing: "latch" }),
    description: "A latch. Step on it to open the nearest cage.",
};

pub(super) const CAGE: TerrainRow = TerrainRow {
    glyph: '[',
    footing: Footing::Solid,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Fixture(Look { glyphs: ['╫', '╫'], ink: Ink::Wood, drawing: "cage" }),
    description: "A caged jackal. Let out, it eats the nearest evader, and hunts you if there is none.",
};

fn open(works: &mut dyn Works, latch: Pos) {
    works.set(latch, Terrain::Floor);
    let cages = works.tiles_of(Terrain::Cage);
    if let Some(cage) = cages.into_iter().min_by_key(|at| at.distance_squared(latch)) {
        works.set(cage, Terrain::Floor);
        works.tell(Work::Uncaged, vec![cage]);
        // Or the horn that serves its dinner would rout it too.
        works.let_loose(Breed::of(Kind::Jackal).with(Trait::Deaf), cage);
    }
}
