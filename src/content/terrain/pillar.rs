//! A pillar topples the way that it is pushed, and brings down the next one in line.

use super::{Course, Footing, GroundLook, Lie, Machine, Purpose, Push, TerrainRow, Work, Works};
use crate::content::{Blow, Ink, Look, Terrain};
use crate::grid::{Dir, Pos};

const HEIGHT: i32 = 4;

pub(super) const PILLAR: TerrainRow = TerrainRow {
    glyph: '|',
    footing: Footing::Solid,
    is_opaque: true,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Pushed(Push { course, work: topple, yields_to_monsters: true })),
    look: GroundLook::Fixture(Look { glyphs: ['▐', '▌'], ink: Ink::Gold, drawing: "pillar" }),
    description: "A pillar. Step at it, and it falls four tiles that way. It crushes monsters, and fills pits.",
};

fn course(lie: Lie, from: Pos, dir: Dir) -> Option<Course> {
    let line = (1..=HEIGHT).map(|steps| from.ahead(dir, steps));
    Some(Course { dir, tiles: line.take_while(|&at| !lie(at).is_solid()).collect() })
}

fn topple(works: &mut dyn Works, from: Pos, course: Course) {
    works.set(from, Terrain::Floor);
    works.tell(Work::Toppled, [from].into_iter().chain(course.tiles.iter().copied()).collect());
    for &at in &course.tiles {
        works.strike(at, Blow::Crush);
        if works.terrain_at(at) == Terrain::Pit {
            works.set(at, Terrain::Floor);
        }
    }
    if course.tiles.len() < HEIGHT as usize {
        works.push(course.buffer(from), course.dir);
    }
}
