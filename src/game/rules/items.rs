//! Things to pick up. Using one takes no turn.

use super::{Turn, World};
use crate::content::{Find, Item, Terrain};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Target {
    None,
    BareFloor,
    Monster,
}

pub(super) struct ItemRow {
    effect: &'static str,
    target: Target,
    /// Given the target, or the player's own tile.
    pub apply: fn(&mut Turn, Pos),
}

impl Item {
    pub(super) fn row(self) -> &'static ItemRow {
        match self {
            Self::Decoy => &ItemRow {
                effect: "monsters chase it and flee it, not you, for 7 turns.",
                target: Target::BareFloor,
                apply: |turn, at| turn.set_decoy(at, 7),
            },
            Self::Snare => &ItemRow {
                effect: "set it on any floor in sight.",
                target: Target::BareFloor,
                apply: |turn, at| turn.world.set_terrain(at, Terrain::Snare),
            },
            Self::Smoke => &ItemRow {
                effect: "all but wardens lose you and doze off.",
                target: Target::None,
                apply: |turn, _| turn.raise_smoke(6),
            },
            Self::Swap => &ItemRow {
                effect: "change places with a monster in sight.",
                target: Target::Monster,
                apply: |turn, at| turn.swap_with(at),
            },
            Self::Gust => &ItemRow {
                effect: "blows back every chaser within two tiles.",
                target: Target::None,
                apply: |turn, _| turn.blow_back(2, 4),
            },
        }
    }

    pub fn effect(self) -> &'static str {
        self.row().effect
    }

    pub fn needs_target(self) -> bool {
        self.row().target != Target::None
    }

    pub fn targets_a_monster(self) -> bool {
        self.row().target == Target::Monster
    }

    pub fn target_in_words(self) -> &'static str {
        if self.targets_a_monster() { "a monster" } else { "bare floor" }
    }
}

impl World {
    pub fn item_at(&self, place: Pos) -> Option<Item> {
        self.finds.iter().filter(|&&(at, _)| at == place).find_map(|&(_, find)| find.item())
    }

    pub fn would_pick_up(&self, place: Pos) -> bool {
        let has_room = |find: Find| find.item().is_none() || self.player.items.contains(&None);
        self.finds.iter().any(|&(at, find)| at == place && has_room(find))
    }
}
