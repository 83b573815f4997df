//! What a terrain must say of itself, and what its rule can do.

use super::Machine;
use crate::content::{Blow, Ink, Look, Terrain};

pub(super) type Rule = fn(&mut dyn Footfall);

pub(crate) struct TerrainRow {
    /// In saves and recordings, so it is ASCII and no other terrain's. A map needs a legend for any
    /// but the first eight.
    pub glyph: char,
    pub footing: Footing,
    /// Whether it stops sight, and shots with it.
    pub is_opaque: bool,
    /// Whether a monster can hide in it.
    pub is_cover: bool,
    pub purpose: Purpose,
    /// Run when the player or a monster comes onto it. A dash passes over it.
    pub on_entering: Option<Rule>,
    /// What it turns into: by its rule, by a key if it is locked, or when it is taken as loot.
    pub becomes: Option<Terrain>,
    /// For a rule that does more than a [`Footfall`] can.
    pub machine: Option<Machine>,
    pub look: GroundLook,
    pub description: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Footing {
    Firm,
    /// Nobody steps in. A monster that is pushed in dies of this blow.
    Deep(Blow),
    /// Nothing can be thrown or leap across it.
    Solid,
    /// Solid, until the player steps at it with a key.
    Locked,
}

/// The part that a tile has in winning a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    None,
    Loot,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GroundLook {
    /// In the stone of the place.
    Masonry,
    /// Plain floor, on which a mark or a number hides nothing.
    Bare,
    /// A pattern on blue.
    Pool(Pattern),
    /// A pattern on floor.
    Growth(Pattern),
    /// A pattern on the grey bed of a channel.
    Bed(Pattern),
    /// A pattern on black.
    Chasm(Pattern),
    /// An object that stands on floor.
    Fixture(Look),
    /// Rails, which run toward their neighbours.
    Track,
    /// An object that stands on rails.
    OnTrack(Look),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pattern {
    /// At zoom 1, on the light and the dark squares of a chessboard.
    pub glyphs: [[char; 2]; 2],
    pub ink: Ink,
    /// The name of its entry in the sheets of `app/tui/widgets/art`.
    pub drawing: &'static str,
}

/// Someone's step onto a tile. Nothing here can hurt or move anyone, so the marks and
/// the solver keep their short cuts.
pub(crate) trait Footfall {
    /// Whether it is a player who steps over snares.
    fn is_wary(&self) -> bool;

    /// Holds whoever it is where they now stand.
    fn snare(&mut self, turns: u32);

    /// Turns the tile into what its row says that it becomes. If that changes where one can walk or
    /// see, it happens when the turn ends, and only if nobody is on the tile and nothing lies there.
    fn change_ground(&mut self);
}
