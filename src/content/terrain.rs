//! What the ground can be.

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
    Lock,
}

impl Terrain {
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Water | Self::Lock)
    }

    /// Whether nothing can be thrown or leap across it.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Lock)
    }

    /// Whether it stops sight, and shots with it.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Grass | Self::Lock)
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
            Self::Lock => '=',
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
            Self::Lock => "A locked door. Step at it with a key to open it.",
        }
    }
}
