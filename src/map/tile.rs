//! What one glyph of a map stands for.

use crate::content::{Breed, Find, Kind, Site, Terrain};
use crate::text::Named;

/// All but the first are on plain floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tile {
    Ground(Terrain),
    Player,
    Monster(Breed),
    Find(Find),
    Site(Site),
}

impl Tile {
    pub const WALL: Self = Self::Ground(Terrain::Wall);
    pub const FLOOR: Self = Self::Ground(Terrain::Floor);

    pub const fn monster(kind: Kind) -> Self {
        Self::Monster(Breed::of(kind))
    }

    /// Every tile, with each monster in its plain form only.
    pub fn all() -> impl Iterator<Item = Self> {
        let ground = Terrain::ALL.iter().copied().map(Self::Ground);
        let monsters = Kind::ALL.iter().copied().map(Self::monster);
        let things = Find::all().map(Self::Find).chain(Site::ALL.iter().copied().map(Self::Site));
        ground.chain([Self::Player]).chain(monsters).chain(things)
    }

    pub fn terrain(self) -> Terrain {
        if let Self::Ground(terrain) = self { terrain } else { Terrain::Floor }
    }

    /// The glyph that suits it best. For some tiles it takes a legend to mean that.
    pub fn glyph(self) -> char {
        match self {
            Self::Ground(terrain) => terrain.glyph(),
            Self::Player => '@',
            Self::Monster(breed) => breed.kind.species().letter,
            Self::Find(find) => find.glyph(),
            Self::Site(site) => site.row().glyph,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ground(terrain) => terrain.name(),
            Self::Player => "player",
            Self::Monster(breed) => breed.kind.name(),
            Self::Find(find) => find.legend_name(),
            Self::Site(site) => site.name(),
        }
    }

    /// What a legend calls it, in full: `golem:evade:stone`.
    pub fn legend_name(self) -> String {
        match self {
            Self::Monster(breed) => breed.to_string(),
            _ => self.name().into(),
        }
    }
}
