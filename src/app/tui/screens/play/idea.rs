//! A monster, a trait or a ground, as something that the player has met or has yet to.

use crate::content::{Breed, Kind, Machine, Stance, Terrain, Trait};
use crate::game::Scene;
use crate::map::Tile;
use crate::text::{Named, capitalised};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Idea {
    Monster(Kind),
    Trait(Trait),
    Ground(Terrain),
}

impl Idea {
    /// Each that is in sight, once, with a tile that shows it.
    pub fn all_in(scene: &Scene) -> Vec<(Self, Tile)> {
        let mut ideas: Vec<(Self, Tile)> = Vec::new();
        let mut add = |idea: Self, tile| {
            if !ideas.iter().any(|it| it.0.name() == idea.name()) {
                ideas.push((idea, tile));
            }
        };
        for monster in &scene.monsters {
            let plain = Breed { stance: Some(monster.stance), ..Breed::of(monster.kind) };
            add(Self::Monster(monster.kind), Tile::Monster(plain));
            for it in monster.traits.iter() {
                add(Self::Trait(it), Tile::Monster(plain.with(it)));
            }
        }
        for &terrain in scene.knowledge.terrain.cells().iter().flatten() {
            if Self::is_notable(terrain) {
                add(Self::Ground(terrain), Tile::Ground(terrain));
            }
        }
        ideas
    }

    /// The part of a machine is explained with the machine.
    pub fn is_notable(terrain: Terrain) -> bool {
        let is_plain = matches!(terrain, Terrain::Floor | Terrain::Wall)
            || terrain.is_exit()
            || terrain.is_loot();
        !is_plain && !matches!(terrain.row().machine, Some(Machine::Part))
    }

    /// As the log of results keeps it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Monster(it) => it.name(),
            Self::Trait(it) => it.name(),
            Self::Ground(it) if it.is_tunnel() => "tunnel",
            // The tip for the trapper's tool is called "snare".
            Self::Ground(it) if it.is_trap() => "trap",
            Self::Ground(it) => it.name(),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Monster(it) if !it.species().can_flip => {
                format!("The {it}: {}. It cannot be flipped.", it.habit(Stance::Chase))
            }
            Self::Monster(it) => format!(
                "The {it}. Chasing: {}. Evading: {}.",
                it.habit(Stance::Chase),
                it.habit(Stance::Evade)
            ),
            Self::Trait(it) => capitalised(&it.explained()),
            Self::Ground(it) => it.row().description.into(),
        }
    }
}
