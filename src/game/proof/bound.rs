//! The fewest turns that a win could still take. It must never say too many.

use std::sync::Arc;

use super::feats::{Feat, Feats};
use super::tour::Tour;
use crate::content::{Stance, Terrain};
use crate::game::State;
use crate::game::rules::{Goal, MapGoals, World};
use crate::grid::{Floor, Pos, Tiling};
use crate::pursuit::DistanceField;

/// The most loot that gets a field of its own, and the most tiles in all those fields.
const MOST_FIELDS: usize = 8;
const MOST_TILES: usize = 4 << 20;

pub(super) struct Bound {
    /// With every lock and machine open that could be, and with no monster in the way.
    tour: Tour,
    /// The most tiles that a turn can take the player.
    stride: u32,
    /// Whether the base rules hold, with no kit.
    is_plain: bool,
    ground_feats: Feats,
    /// Whether something that must be reached is walled off.
    is_cut_off: bool,
}

impl Bound {
    pub fn new(state: &State) -> Self {
        let world = &state.world;
        let terrain = world.terrain();
        let ground_feats = Feats::of_ground(world);
        let feats = ground_feats.with(state);
        let must_walk = !feats.can(Feat::Carry);
        let floor = if feats.can(Feat::Unlock) || feats.can(Feat::Open) {
            Arc::new(Floor::of(
                Tiling::Square,
                terrain.map(|&it| it.is_walkable() || it.is_locked() || it.is_machine()),
            ))
        } else {
            world.tables().floor().clone()
        };
        let field = |sources: &[Pos]| DistanceField::measured(floor.clone(), sources);

        let is_plain = state.kit().is_none() && must_walk;
        let exits: Vec<_> = terrain.find(|it| it.may_be(Terrain::is_exit)).collect();
        // Loot that appears counts as well, so with any to come no one tile must be visited.
        let has_more_loot = terrain.cells().iter().any(|it| it.later_forms().any(Terrain::is_loot));
        let loot = if is_plain && !has_more_loot {
            terrain.find(|it| it.is_loot()).collect()
        } else {
            Vec::new()
        };
        let must_reach_prey = is_plain && is_catching(world) && !feats.can(Feat::Kill);
        let prey = world.prey().map(|it| it.at).filter(|_| must_reach_prey);
        let needed: Vec<_> = loot.iter().copied().chain(prey).collect();
        let is_cut_off = !needed.is_empty() && {
            let from_start = field(&[world.player().at]);
            needed.iter().any(|&at| from_start.get(at).is_none())
        };
        let fields = MOST_FIELDS.min(MOST_TILES / terrain.cells().len());
        let stops = loot.iter().take(fields).map(|&at| (at, field(&[at]))).collect();
        let to_exit = (must_walk && !exits.is_empty()).then(|| field(&exits));
        Self {
            tour: Tour::new(stops, to_exit),
            stride: world.rules().stride() as u32,
            is_plain,
            ground_feats,
            is_cut_off,
        }
    }

    /// `None` if there can be no win.
    pub fn turns_left(&self, state: &State) -> Option<u32> {
        let world = &state.world;
        let deeds = match world.goal() {
            _ if self.is_cut_off => return None,
            Goal::Map(MapGoals { has_exit: false, has_loot: false, has_prey: false, .. }) => {
                return None;
            }
            Goal::Map(_) if !self.is_plain => 0,
            Goal::Map(_) if is_catching(world) => self.catches_left(state)?,
            Goal::Map(goals) => goals.loot_left,
            Goal::Task(_) => 0,
        };
        Some(deeds.max(self.tour.steps_left(world)?.div_ceil(self.stride)))
    }

    pub fn knows_the_way_out(&self) -> bool {
        self.tour.has_an_exit()
    }

    pub fn steps_to_exit(&self, from: Pos) -> Option<u32> {
        self.tour.steps_to_exit(from)
    }

    /// With nothing else to kill them, each takes a turn of the player's: a catch, or a shove into
    /// water. And a chaser that nothing can flip any more is never caught.
    fn catches_left(&self, state: &State) -> Option<u32> {
        let world = &state.world;
        let feats = self.ground_feats.with(state);
        if feats.can(Feat::Kill) {
            return Some(0);
        }
        let can_turn = world.player().charges != Some(0) || feats.can(Feat::Rout);
        let is_stuck = !can_turn
            && !feats.can(Feat::Drown)
            && world.prey().any(|it| it.stance == Stance::Chase);
        (!is_stuck).then(|| world.prey().count() as u32)
    }
}

pub(super) fn is_catching(world: &World) -> bool {
    matches!(world.goal(), Goal::Map(MapGoals { has_exit: false, has_loot: false, .. }))
}
