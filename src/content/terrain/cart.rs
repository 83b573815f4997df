//! A cart on its rails. Pushed, it rolls to the end of the line over whatever is there.

use super::{Course, Footing, GroundLook, Lie, Machine, Purpose, Push, TerrainRow, Work, Works};
use crate::content::{Blow, Ink, Look, Struck, Terrain};
use crate::grid::{Dir, Pos};
use crate::text::Named;

pub(super) const RAIL: TerrainRow = TerrainRow {
    glyph: '-',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Track,
    description: "A rail. A cart that rolls along it crushes whatever stands here.",
};

pub(super) const CART: TerrainRow = TerrainRow {
    glyph: '%',
    footing: Footing::Solid,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Pushed(Push { course, work: roll, yields_to_monsters: true })),
    look: GroundLook::OnTrack(Look { glyphs: ['▜', '▛'], ink: Ink::Gold, drawing: "cart" }),
    description: "A cart. Step at it from behind, and it rolls to the end of its rails.",
};

/// A slanting push sends it along whichever rail lies that way.
fn course(lie: Lie, from: Pos, pushed: Dir) -> Option<Course> {
    let ways =
        if pushed.is_diagonal() { [pushed.cycled(-1), pushed.cycled(1)] } else { [pushed; 2] };
    let along = |dir| {
        let line = (1..).map(|steps| from.ahead(dir, steps));
        Course { dir, tiles: line.take_while(|&at| lie(at) == Terrain::Rail).collect() }
    };
    ways.into_iter().map(along).find(|course| !course.tiles.is_empty())
}

fn roll(works: &mut dyn Works, from: Pos, course: Course) {
    let mut track = vec![from];
    for &at in &course.tiles {
        if works.strike(at, Blow::Crush) != Struck::Cleared {
            break;
        }
        track.push(at);
    }
    let end = track[track.len() - 1];
    works.set(from, Terrain::Rail);
    works.set(end, Terrain::Cart);
    works.tell(Work::Rolled, track);
    if works.terrain_at(end + course.dir) == Terrain::Cart {
        works.push(end + course.dir, course.dir);
    }
}
