//! A lever floods every dry channel a turn later, and drains every flooded one.

use super::{
    Footing, GroundLook, Machine, Pattern, Purpose, TerrainRow, Tread, Walker, Work, Works,
};
use crate::content::{Blow, Ink, Look, Terrain};
use crate::grid::Pos;

pub(super) const LEVER: TerrainRow = TerrainRow {
    glyph: '/',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Trodden {
        trips: |tread| matches!(tread, Tread::Onto(Walker::Player | Walker::Evader)),
        work: open_the_sluice,
    }),
    look: GroundLook::Fixture(Look { glyphs: ['/', ' '], ink: Ink::Gold, drawing: "lever" }),
    description: "A lever. When you or an evader steps on it, the dry channels flood a turn later.",
};

pub(super) const THROWN_LEVER: TerrainRow = TerrainRow {
    glyph: ';',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Fixture(Look { glyphs: ['\\', ' '], ink: Ink::Iron, drawing: "lever" }),
    description: "A lever that has been thrown. It comes back up when another is stepped on.",
};

pub(super) const CHANNEL: TerrainRow = TerrainRow {
    glyph: '_',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Bed(Pattern {
        glyphs: [['░', '░']; 2], ink: Ink::Iron, drawing: "channel"
    }),
    description: "A dry channel. A lever floods it.",
};

pub(super) const RISING: TerrainRow = TerrainRow {
    glyph: ',',
    footing: Footing::Firm,
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Timed(flood)),
    look: GroundLook::Bed(Pattern {
        glyphs: [['≈', '≈']; 2], ink: Ink::Ripple, drawing: "rising"
    }),
    description: "A channel that floods after your next move. It drowns monsters, and takes your charges.",
};

pub(super) const FLOOD: TerrainRow = TerrainRow {
    glyph: '{',
    footing: Footing::Deep(Blow::Water),
    is_opaque: false,
    is_cover: false,
    purpose: Purpose::None,
    on_entering: None,
    becomes: None,
    machine: Some(Machine::Part),
    look: GroundLook::Pool(Pattern {
        glyphs: [['≈', '≈'], ['≈', '≈']],
        ink: Ink::Ripple,
        drawing: "flood",
    }),
    description: "A flooded channel. A lever drains it.",
};

fn open_the_sluice(works: &mut dyn Works, lever: Pos) {
    throw(works, lever);
    let dry = works.tiles_of(Terrain::Channel);
    if !dry.is_empty() {
        for &at in &dry {
            works.set(at, Terrain::Rising);
        }
        works.tell(Work::Pulled, vec![lever]);
    } else if works.tiles_of(Terrain::Rising).is_empty() {
        // There is nothing to give warning of.
        flood(works);
    }
}

/// Where there is another lever, that must be next, so that nobody wins by standing at one.
fn throw(works: &mut dyn Works, lever: Pos) {
    for at in works.tiles_of(Terrain::ThrownLever) {
        works.set(at, Terrain::Lever);
    }
    if works.tiles_of(Terrain::Lever).len() > 1 {
        works.set(lever, Terrain::ThrownLever);
    }
}

fn flood(works: &mut dyn Works) {
    for at in works.tiles_of(Terrain::Flood) {
        works.set(at, Terrain::Channel);
    }
    let rising = works.tiles_of(Terrain::Rising);
    for &at in &rising {
        works.set(at, Terrain::Flood);
    }
    works.tell(Work::Flooded, rising);
}
