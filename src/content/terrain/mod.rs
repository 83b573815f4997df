//! The table of terrain.

mod cage;
mod cart;
mod crack;
mod door;
mod exit;
mod floor;
mod grass;
mod hole;
mod lamp;
mod lock;
mod loot;
mod machine;
mod pillar;
mod planks;
mod row;
mod seal;
mod sluice;
mod snare;
mod wall;
mod water;

pub(crate) use machine::{Course, Lie, Machine, Push, Tread, Walker, Work, Works};
pub(crate) use row::{Footfall, Footing, GroundLook, Pattern, Purpose, TerrainRow};

use super::{Blow, Terrain};
use crate::text::Named;

/// What is asked of every tile of a huge map, as a bit for each terrain. A row takes several loads.
struct Masks {
    walkable: u32,
    solid: u32,
    opaque: u32,
    loot: u32,
    exit: u32,
    machine: u32,
}

const MASKS: Masks = {
    let mut masks = Masks { walkable: 0, solid: 0, opaque: 0, loot: 0, exit: 0, machine: 0 };
    let mut index = 0;
    while index < Terrain::ALL.len() {
        let row = Terrain::ALL[index].row();
        masks.walkable |= (matches!(row.footing, Footing::Firm) as u32) << index;
        masks.solid |= (matches!(row.footing, Footing::Solid | Footing::Locked) as u32) << index;
        masks.opaque |= (row.is_opaque as u32) << index;
        masks.loot |= (matches!(row.purpose, Purpose::Loot) as u32) << index;
        masks.exit |= (matches!(row.purpose, Purpose::Exit) as u32) << index;
        masks.machine |= (row.machine.is_some() as u32) << index;
        index += 1;
    }
    masks
};

impl Terrain {
    /// The terrain that a glyph places. The list is closed, so that stored maps keep their meaning:
    /// later terrain is placed through a legend.
    const LETTERED: usize = 8;

    #[inline]
    pub const fn row(self) -> &'static TerrainRow {
        match self {
            Self::Wall => &wall::WALL,
            Self::Floor => &floor::FLOOR,
            Self::Water => &water::WATER,
            Self::Door => &door::DOOR,
            Self::Grass => &grass::GRASS,
            Self::Snare => &snare::SNARE,
            Self::Loot => &loot::LOOT,
            Self::Exit => &exit::EXIT,
            Self::Lock => &lock::LOCK,
            Self::Rail => &cart::RAIL,
            Self::Cart => &cart::CART,
            Self::GreenHole => &hole::GREEN_HOLE,
            Self::GoldHole => &hole::GOLD_HOLE,
            Self::VioletHole => &hole::VIOLET_HOLE,
            Self::Lever => &sluice::LEVER,
            Self::ThrownLever => &sluice::THROWN_LEVER,
            Self::Channel => &sluice::CHANNEL,
            Self::Rising => &sluice::RISING,
            Self::Flood => &sluice::FLOOD,
            Self::Latch => &cage::LATCH,
            Self::Cage => &cage::CAGE,
            Self::Lamp => &lamp::LAMP,
            Self::Crack => &crack::CRACK,
            Self::Pit => &crack::PIT,
            Self::Pillar => &pillar::PILLAR,
            Self::Seal => &seal::SEAL,
            Self::Planks => &planks::PLANKS,
        }
    }

    fn is_in(self, mask: u32) -> bool {
        mask & (1 << self as u32) != 0
    }

    pub fn is_walkable(self) -> bool {
        self.is_in(MASKS.walkable)
    }

    /// Whether nothing can be thrown or leap across it.
    pub fn is_solid(self) -> bool {
        self.is_in(MASKS.solid)
    }

    pub fn is_locked(self) -> bool {
        self.row().footing == Footing::Locked
    }

    /// The blow that kills a monster that is pushed in, if one does.
    pub fn fall(self) -> Option<Blow> {
        if let Footing::Deep(blow) = self.row().footing { Some(blow) } else { None }
    }

    pub fn is_opaque(self) -> bool {
        self.is_in(MASKS.opaque)
    }

    pub fn is_loot(self) -> bool {
        self.is_in(MASKS.loot)
    }

    pub fn is_exit(self) -> bool {
        self.is_in(MASKS.exit)
    }

    pub fn is_machine(self) -> bool {
        self.is_in(MASKS.machine)
    }

    pub fn is_tunnel(self) -> bool {
        matches!(self.row().machine, Some(Machine::Tunnel))
    }

    pub fn is_lamp(self) -> bool {
        matches!(self.row().machine, Some(Machine::Lamp))
    }

    /// Whether it works by itself when this turn ends.
    pub fn is_timed(self) -> bool {
        matches!(self.row().machine, Some(Machine::Timed(_)))
    }

    /// Whether the player sets a machine going by stepping onto it.
    pub fn is_switch(self) -> bool {
        let Some(Machine::Trodden { trips, .. }) = self.row().machine else { return false };
        trips(Tread::Onto(Walker::Player))
    }

    /// How it answers a push, if it does.
    pub fn push(self) -> Option<Push> {
        if let Some(Machine::Pushed(push)) = self.row().machine { Some(push) } else { None }
    }

    /// Whether a step onto it sets something off.
    pub fn is_trap(self) -> bool {
        self.row().on_entering.is_some()
    }

    /// Whether feet, sight and shots all meet the two alike.
    pub fn has_the_shape_of(self, other: Self) -> bool {
        self.row().footing == other.row().footing && self.is_opaque() == other.is_opaque()
    }

    /// All that it can turn into, in order. Terrain that changes in a ring repeats itself.
    pub fn later_forms(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.row().becomes, |it| it.row().becomes).take(Self::ALL.len())
    }

    /// Whether it passes `test`, or can turn into something that does.
    pub fn may_be(self, test: impl Fn(Self) -> bool) -> bool {
        test(self) || self.later_forms().any(test)
    }

    pub fn can_change_shape(self) -> bool {
        self.later_forms().any(|later| !later.has_the_shape_of(self))
    }

    pub fn glyph(self) -> char {
        self.row().glyph
    }

    pub fn is_lettered(self) -> bool {
        (self as usize) < Self::LETTERED
    }

    pub fn of_glyph(glyph: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|terrain| terrain.glyph() == glyph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_can_tell_each_terrain_by_its_glyph() {
        // A letter is a monster, and a `?` a tile that has not been seen.
        let is_sign = |it: char| it.is_ascii_graphic() && !it.is_ascii_alphabetic() && it != '?';
        for &terrain in Terrain::ALL {
            assert!(is_sign(terrain.glyph()), "{terrain}");
            assert_eq!(Terrain::of_glyph(terrain.glyph()), Some(terrain));
        }
    }

    #[test]
    fn what_is_taken_or_unlocked_becomes_ground_to_stand_on() {
        for terrain in Terrain::ALL.iter().filter(|it| it.is_loot() || it.is_locked()) {
            let later = terrain.row().becomes;
            assert!(later.is_some_and(|it| it.is_walkable() && !it.is_loot()), "{terrain}");
        }
    }
}
