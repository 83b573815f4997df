//! The fewest turns that a win could still take. It must never say too many.

use std::sync::Arc;

use crate::bestiary::{Stance, Tactic};
use crate::game::{Find, Item, State};
use crate::grid::{Floor, Pos, Tiling};
use crate::map::Terrain;
use crate::pursuit::DistanceField;
use crate::rules::{DASH_LENGTH, Goal, MapGoals, World};

/// The most loot that gets a field of its own, and the most tiles in all those fields.
const MOST_FIELDS: usize = 8;
const MOST_TILES: usize = 4 << 20;

pub(super) struct Bound {
    /// Steps with every lock open that could be, and with no monster in the way.
    to_exit: Option<DistanceField>,
    to_loot: Vec<(Pos, DistanceField)>,
    /// The most tiles that a turn can take the player.
    stride: u32,
    /// Whether the base rules hold, with no hunter's tricks.
    is_plain: bool,
    has_water: bool,
    /// Whether something that must be reached is walled off.
    is_cut_off: bool,
}

impl Bound {
    pub fn new(State { world, kit, .. }: &State) -> Self {
        let (terrain, rules) = (&world.terrain, &world.rules);
        let all = |wanted| Vec::from_iter(terrain.find(|&it| it == wanted));
        let lies_about = |wanted| world.finds.iter().any(|it| it.1 == wanted);
        let can_swap =
            lies_about(Find::Item(Item::Swap)) || world.player.items.contains(&Some(Item::Swap));
        let must_walk = !(can_swap || rules.dash_leaps || rules.recalls);
        let floor = if world.player.keys > 0 || lies_about(Find::Key) {
            Arc::new(Floor::of(
                Tiling::Square,
                terrain.map(|&it| it.is_walkable() || it == Terrain::Lock),
            ))
        } else {
            world.tables.floor().clone()
        };
        let field = |sources: &[Pos]| DistanceField::measured(floor.clone(), sources);

        let is_plain = kit.is_none() && must_walk;
        let (exits, loot) =
            (all(Terrain::Exit), if is_plain { all(Terrain::Loot) } else { Vec::new() });
        let prey = world
            .prey()
            .map(|it| it.at)
            .filter(|_| is_plain && is_catching(world) && !has_killers(world));
        let needed: Vec<_> = loot.iter().copied().chain(prey).collect();
        let is_cut_off = !needed.is_empty() && {
            let from_start = field(&[world.player.at]);
            needed.iter().any(|&at| from_start.get(at).is_none())
        };
        let fields = MOST_FIELDS.min(MOST_TILES / terrain.cells().len());
        Self {
            to_exit: (must_walk && !exits.is_empty()).then(|| field(&exits)),
            to_loot: loot.iter().take(fields).map(|&at| (at, field(&[at]))).collect(),
            stride: rules.dash_cooldown.map_or(1, |_| DASH_LENGTH as u32),
            is_plain,
            has_water: terrain.cells().contains(&Terrain::Water),
            is_cut_off,
        }
    }

    /// `None` if there can be no win.
    pub fn turns_left(&self, world: &World) -> Option<u32> {
        let deeds = match world.goal {
            _ if self.is_cut_off => return None,
            Goal::Map(MapGoals { has_exit: false, has_loot: false, has_prey: false, .. }) => {
                return None;
            }
            _ if !self.is_plain => 0,
            _ if is_catching(world) => self.catches_left(world)?,
            Goal::Map(goals) => goals.loot_left,
            _ => 0,
        };
        Some(deeds.max(self.steps_left(world)?.div_ceil(self.stride)))
    }

    pub fn steps_to_exit(&self, from: Pos) -> Option<u32> {
        self.to_exit.as_ref().map_or(Some(0), |field| field.get(from))
    }

    /// The longest walk that any two of the loot call for, in their better order.
    fn steps_left(&self, world: &World) -> Option<u32> {
        let here = world.player.at;
        let left = || self.to_loot.iter().filter(|it| world.terrain[it.0] == Terrain::Loot);
        let mut most = self.steps_to_exit(here)?;
        for (index, (a, to_a)) in left().enumerate() {
            for (b, to_b) in left().skip(index) {
                let a_first = to_a.get(here)? + self.steps_to_exit(*b)?;
                let b_first = to_b.get(here)? + self.steps_to_exit(*a)?;
                most = most.max(to_a.get(*b)? + a_first.min(b_first));
            }
        }
        Some(most)
    }

    /// With nothing else to kill them, each takes a turn of the player's: a catch, or a shove into
    /// water. And a chaser that nothing can flip any more is never caught.
    fn catches_left(&self, world: &World) -> Option<u32> {
        if has_killers(world) || world.player.items != [None; 2] || !world.finds.is_empty() {
            return Some(0);
        }
        let can_turn = world.player.charges != Some(0)
            || !world.shots.is_empty()
            || world
                .monsters
                .all()
                .any(|it| it.twin.is_some() || it.kind.species().tactic == Tactic::Command);
        let is_stuck =
            !can_turn && !self.has_water && world.prey().any(|it| it.stance == Stance::Chase);
        (!is_stuck).then(|| world.prey().count() as u32)
    }
}

pub(super) fn is_catching(world: &World) -> bool {
    matches!(world.goal, Goal::Map(MapGoals { has_exit: false, has_loot: false, .. }))
}

fn has_killers(world: &World) -> bool {
    let kills = |tactic| matches!(tactic, Tactic::Guard | Tactic::Skirmish | Tactic::Charge);
    world.monsters.all().any(|it| kills(it.kind.species().tactic))
        || world.shots.iter().any(|shot| shot.shooter.is_some())
}
