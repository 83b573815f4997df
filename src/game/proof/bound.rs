//! The fewest turns that a win could still take. It must never say too many.

use std::sync::Arc;

use super::feats::{Feat, Feats};
use super::round_up;
use super::tour::Tour;
use crate::content::Terrain;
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
    /// Whether the tour passes all the loot.
    has_every_stop: bool,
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
        let must_reach_prey = is_plain && is_catching(world);
        let prey = round_up::left_to_the_player(world, feats).filter(|_| must_reach_prey);
        let needed: Vec<_> = loot.iter().copied().chain(prey.map(|it| it.at)).collect();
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
            has_every_stop: !has_more_loot && loot.len() <= fields,
        }
    }

    /// Whether [`turns_left`](Self::turns_left) has an answer.
    pub fn allows_a_win(&self, state: &State) -> bool {
        let world = &state.world;
        let has_no_goal = matches!(
            world.goal(),
            Goal::Map(MapGoals { has_exit: false, has_loot: false, has_prey: false, .. })
        );
        let is_stuck = world.player().charges == Some(0) && self.flips_owed(state) > 0;
        !self.is_cut_off && !has_no_goal && !is_stuck && self.tour.steps_left(world).is_some()
    }

    /// For a game that is not yet won. `None` if it cannot be.
    pub fn turns_left(&self, state: &State) -> Option<u32> {
        self.turns_left_after(state, 0)
    }

    /// The same, if the next command is a bolt.
    pub fn turns_left_by_a_bolt(&self, state: &State) -> Option<u32> {
        // A bolt flips one monster, and no flip would be left for another.
        let is_wasteful = state.world.player().charges == Some(1) && self.flips_owed(state) > 1;
        self.turns_left_after(state, u32::from(self.is_plain)).filter(|_| !is_wasteful)
    }

    /// The player stands still for the first `idle` turns.
    fn turns_left_after(&self, state: &State, idle: u32) -> Option<u32> {
        let world = &state.world;
        if !self.allows_a_win(state) {
            return None;
        }
        let feats = self.ground_feats.with(state);
        let after_idling = |moves: u32| if moves > 0 { idle + moves } else { 0 };
        let deeds = match world.goal() {
            Goal::Map(_) if !self.is_plain => 0,
            Goal::Map(_) if is_catching(world) => round_up::turns_left(world, feats, idle),
            Goal::Map(goals) => after_idling(goals.loot_left),
            Goal::Task(_) => 0,
        };
        let walk = after_idling(self.tour.steps_left(world)?.div_ceil(self.stride));
        Some(deeds.max(walk).max(u32::from(!feats.can_act_between_turns())))
    }

    fn flips_owed(&self, state: &State) -> usize {
        if self.is_plain && is_catching(&state.world) {
            round_up::flips_owed(&state.world, self.ground_feats.with(state))
        } else {
            0
        }
    }

    /// The steps of a win that has nobody in the way, if they are known.
    pub fn whole_tour(&self, world: &World) -> Option<u32> {
        let is_whole = self.is_plain && matches!(world.goal(), Goal::Map(_)) && self.has_every_stop;
        is_whole.then(|| self.tour.steps_left(world))?
    }

    pub fn knows_the_way_out(&self) -> bool {
        self.tour.has_an_exit()
    }

    pub fn steps_to_exit(&self, from: Pos) -> Option<u32> {
        self.tour.steps_to_exit(from)
    }
}

pub(super) fn is_catching(world: &World) -> bool {
    matches!(world.goal(), Goal::Map(MapGoals { has_exit: false, has_loot: false, .. }))
}
