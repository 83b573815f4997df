//! Ground that works: it moves, floods or falls, and may kill.
//!
//! On a floor with any machine the marks take no short cut, and the solver takes few. So a machine
//! may do whatever [`Works`] allows, and has nothing more to declare.

use crate::content::{Blow, Breed, Struck, Terrain};
use crate::grid::{Dir, Pos};

/// The terrain of any tile: the true one for the rules, and the known one for the screen.
pub(crate) type Lie<'a> = &'a dyn Fn(Pos) -> Terrain;

#[derive(Clone, Copy)]
pub(crate) enum Machine {
    /// It works at once when the player steps at it.
    Pushed(Push),
    /// It works at the end of a turn in which someone's step has tripped it.
    Trodden { trips: fn(Tread) -> bool, work: fn(&mut dyn Works, Pos) },
    /// It works at the end of any turn that began with it on the floor, once for all its tiles.
    Timed(fn(&mut dyn Works)),
    /// A step onto it comes out on its twin. The tiles of one terrain pair off in reading order.
    /// It caves in if a monster takes it while the player is at the other end.
    Tunnel,
    /// It makes its floor dark, and lights the tiles round it.
    Lamp,
    /// Another machine changes it.
    Part,
}

#[derive(Clone, Copy)]
pub(crate) struct Push {
    /// The tiles that it would sweep if it were pushed that way, or `None` if it would not move.
    pub course: fn(Lie, Pos, Dir) -> Option<Course>,
    pub work: fn(&mut dyn Works, Pos, Course),
    /// Whether a monster's blow works it too.
    pub yields_to_monsters: bool,
}

pub(crate) struct Course {
    pub dir: Dir,
    /// The nearest first.
    pub tiles: Vec<Pos>,
}

impl Course {
    /// The tile at which it stops.
    pub fn buffer(&self, from: Pos) -> Pos {
        self.tiles.last().copied().unwrap_or(from) + self.dir
    }
}

/// Someone's step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tread {
    Onto(Walker),
    Off(Walker),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Walker {
    Player,
    Evader,
    Chaser,
}

/// What a machine has done, for the log and the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Work {
    Rolled,
    Toppled,
    Tunnelled,
    CavedIn,
    Pulled,
    Flooded,
    Swept,
    Crumbled,
    Uncaged,
    Unsealed,
    Planked,
    Refitted,
}

impl Work {
    pub fn in_words(self) -> Option<&'static str> {
        Some(match self {
            Self::Rolled => "a cart thunders down the rails.",
            Self::Toppled => "a pillar comes down.",
            Self::CavedIn => "the tunnel caves in.",
            Self::Pulled => "the sluices will turn after your next move.",
            Self::Flooded => "the sluices turn: wet channels drain, and dry ones flood.",
            Self::Swept => "the water sweeps you to the bank.",
            Self::Crumbled => "the floor falls in behind you.",
            Self::Uncaged => "a cage swings open.",
            Self::Unsealed => "you break the seal.",
            Self::Planked => "the warden's men lay planks across the gap.",
            Self::Refitted => "the floor shudders, and other machines come up.",
            Self::Tunnelled => return None,
        })
    }
}

/// The floor, while a machine works on it.
pub(crate) trait Works {
    fn tiles_of(&self, terrain: Terrain) -> Vec<Pos>;

    fn terrain_at(&self, at: Pos) -> Terrain;

    /// Once the machine has finished, a monster on deep ground dies, and the player is swept off it.
    fn set(&mut self, at: Pos, terrain: Terrain);

    /// Strikes whoever is on a tile. It hurts the player only if a monster set the machine going.
    fn strike(&mut self, at: Pos, blow: Blow) -> Struck;

    /// Pushes any machine on a tile.
    fn push(&mut self, at: Pos, dir: Dir);

    /// Puts a monster on a tile that has just been opened.
    fn let_loose(&mut self, breed: Breed, at: Pos);

    fn tell(&mut self, work: Work, tiles: Vec<Pos>);
}
