//! What a tile can be.

use crate::bestiary::{Breed, Kind};
use crate::text::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Terrain {
    Wall,
    Floor,
    Water,
    Door,
    Grass,
    Snare,
    Loot,
    Exit,
}

impl Terrain {
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Water)
    }

    /// Whether it stops sight, and shots with it.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Grass)
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Water => '~',
            Self::Door => '+',
            Self::Grass => '"',
            Self::Snare => '^',
            Self::Loot => '$',
            Self::Exit => '>',
        }
    }

    pub fn of_glyph(glyph: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|terrain| terrain.glyph() == glyph)
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Wall => "A wall. No step cuts its corner.",
            Self::Floor => "Open floor.",
            Self::Water => {
                "Water. It stops feet, not sight or shots. Shove a chaser in to drown it."
            }
            Self::Door => "A door. It stops sight and shots, not feet.",
            Self::Grass => "Tall grass. It stops sight and shots, not feet.",
            Self::Snare => "A snare. It holds whoever enters for two turns, once.",
            Self::Loot => "Loot. Step on it to take it.",
            Self::Exit => "The way out.",
        }
    }
}

/// What one glyph of a map stands for. An actor stands on plain floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Ground(Terrain),
    Player,
    Monster(Breed),
}

impl Tile {
    pub const WALL: Self = Self::Ground(Terrain::Wall);
    pub const FLOOR: Self = Self::Ground(Terrain::Floor);

    pub const fn monster(kind: Kind) -> Self {
        Self::Monster(kind.plain())
    }

    /// Every tile but those with traits.
    pub fn all() -> impl Iterator<Item = Self> {
        let ground = Terrain::ALL.iter().copied().map(Self::Ground);
        ground.chain([Self::Player]).chain(Kind::ALL.iter().copied().map(Self::monster))
    }

    pub fn terrain(self) -> Terrain {
        if let Self::Ground(terrain) = self { terrain } else { Terrain::Floor }
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Ground(terrain) => terrain.glyph(),
            Self::Player => '@',
            Self::Monster(breed) => breed.kind.species().letter,
        }
    }

    /// Whether its glyph stands for it without a legend.
    pub fn is_standard(self) -> bool {
        let Self::Monster(breed) = self else { return true };
        Kind::lettered(self.glyph()).map(Kind::plain) == Some(breed)
    }

    /// What a legend calls it.
    pub fn legend_name(self) -> String {
        if let Self::Monster(breed) = self { breed.to_string() } else { self.name().into() }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ground(terrain) => terrain.name(),
            Self::Player => "player",
            Self::Monster(breed) => breed.kind.name(),
        }
    }
}
