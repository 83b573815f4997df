//! The name of each thing, as legends, saves and the bot spell it. A row may name any of them.
//!
//! A new name goes at the end of its list, since the order is part of what a seed means.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Stance {
    Chase,
    Evade,
}

impl Stance {
    pub fn flipped(self) -> Self {
        match self {
            Self::Chase => Self::Evade,
            Self::Evade => Self::Chase,
        }
    }
}

/// A kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Golem,
    Mastiff,
    Ermine,
    Courser,
    Turret,
    Slinger,
    Ram,
    Adder,
    Warden,
    Hare,
    Goat,
    Ogre,
    Rival,
    Stoker,
    Ferret,
    Heron,
    Jackal,
    Owl,
    Colossus,
    Dog,
}

/// A single rule that any monster may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trait {
    Stone,
    Shelled,
    Skittish,
    Twinned,
    Deaf,
    Howling,
    Thieving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Terrain {
    Wall,
    Floor,
    Water,
    Door,
    Grass,
    Snare,
    Loot,
    Exit,
    Lock,
    Rail,
    Cart,
    GreenHole,
    GoldHole,
    VioletHole,
    Lever,
    ThrownLever,
    Channel,
    Rising,
    Flood,
    Latch,
    Cage,
    Lamp,
    Crack,
    Pit,
    Pillar,
    Seal,
    Planks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Item {
    Decoy,
    Snare,
    Smoke,
    Swap,
    Gust,
    Ram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TaskKind {
    Course,
    Herd,
    Heist,
    Fell,
    Stand,
    Rival,
    Bells,
    Wreck,
    Drown,
    Feed,
    Keys,
}

/// A spot that a task is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Site {
    Pen,
    Burrow,
}

/// How the player is hurt, or a monster killed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blow {
    Strike,
    Shot,
    Trample,
    Water,
    /// Only recordings have it.
    Robbery,
    Crush,
    Fall,
    Maul,
    Sweep,
    Spear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Place {
    Brickworks,
    Warrens,
    Sump,
    Kennels,
    Deeps,
    Colonnade,
    Lift,
}
