//! A move that a monster shows a turn before it makes it. A flip, a push or a blow calls it off.

use crate::content::Blow;
use crate::grid::{Dir, Pos};

pub(crate) struct WindUp {
    /// All that the release can strike or move onto. The screen shows it, and the marks rely on it.
    pub area: Area,
    pub release: fn(&mut dyn Release),
    /// In the log, after the monster's name.
    pub begins: &'static str,
    pub ends: Option<&'static str>,
    /// What a bot is told of the release, if anything.
    pub event_name: Option<&'static str>,
    /// When it is examined, and in the panel. With no tag, the panel shows its heading.
    pub state: &'static str,
    pub tag: Option<&'static str>,
    /// After "If you wait, it".
    pub will_begin: &'static str,
    pub will_release: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Area {
    /// Up to this many legal steps in the direction that it chose.
    Line(usize),
    /// The ground up to this many tiles away in that direction, across anything but a wall.
    Thrust(i32),
    /// The ground within this many tiles of it, walls or no walls. With 0, it strikes nothing.
    Around(i32),
}

impl Area {
    /// Whether the monster chooses a direction as it winds up.
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Line(_) | Self::Thrust(_))
    }

    /// The steps to the farthest tile that it can take in.
    pub fn reach(self) -> i32 {
        match self {
            Self::Line(tiles) => tiles as i32,
            Self::Thrust(tiles) | Self::Around(tiles) => tiles,
        }
    }

    pub fn strikes(self) -> bool {
        self != Self::Around(0)
    }
}

/// What a blow met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Struck {
    /// The tile is vacant, or now is.
    Cleared,
    Player,
    /// A tough monster, which is only knocked flat.
    Survivor,
}

/// A monster in the act of releasing its wind-up. Where a method names a field of its `Tactic`, a
/// test fails if the row rules it out.
pub(crate) trait Release {
    /// Its area. A line starts with the nearest tile.
    fn marked_tiles(&self) -> Vec<Pos>;

    /// Strikes whoever is on a marked tile. It needs `kills_monsters`.
    fn strike(&mut self, at: Pos, blow: Blow) -> Struck;

    /// Moves onto a marked tile that is vacant, and returns whether the ground lets it go on.
    fn move_to(&mut self, at: Pos) -> bool;

    /// The direction that it chose.
    fn aim(&self) -> Option<Dir>;

    /// Pushes any machine that stands next to it that way. It needs `kills_monsters`.
    fn bump(&mut self, dir: Dir);

    /// Turns each of its listeners about. It needs `flips_monsters`.
    fn sound_horn(&mut self, reach: i32);

    /// It does nothing for this many turns.
    fn rest(&mut self, turns: u32);

    /// It is not loaded for this many turns.
    fn reload(&mut self, turns: u32);
}
