//! What the planner thinks that a position is worth. A step toward the goal is the small change.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::quest::Goal;
use crate::bestiary::Stance;
use crate::game::State;
use crate::grid::{Floor, Pos};
use crate::pursuit::DistanceField;
use crate::rules::{Flip, Monster, Mood, Status, World};

const STEP: i32 = 4;
const DASH: i32 = 10;
const CHARGE: i32 = 30;
const ITEM: i32 = 70;
/// Of the charge that is kept for luring the key's carrier.
const RESERVE: i32 = 50;
/// Of a carrier that will be in reach when its flip ends.
const LURED: i32 = 180;
const KEY: i32 = 400;
const STAIRS: i32 = 400;
const HEART: i32 = 600;
const LIFE: i32 = 10_000;
/// Stands for the distance to a tile that there is no way to.
const FAR: u32 = 60;

pub(super) struct Judge {
    goal: Goal,
    floor: Arc<Floor>,
    /// By source.
    fields: BTreeMap<Pos, DistanceField>,
    keys_missing: u32,
}

impl Judge {
    pub fn new(world: &World, goal: Goal) -> Self {
        let keys_missing = world.goal.keys_missing();
        Self { goal, floor: world.tables.floor().clone(), fields: BTreeMap::new(), keys_missing }
    }

    pub fn worth(&mut self, state: &State) -> i32 {
        let world = &state.world;
        let standing = match world.status {
            Status::Lost(..) => -LIFE,
            Status::Won => LIFE,
            Status::Playing if state.is_floor_over() => STAIRS,
            Status::Playing => {
                let dangers: i32 = world.monsters.all().map(|it| self.danger(world, it)).sum();
                self.progress(world) - dangers
            }
        };
        standing + HEART * world.player.hearts as i32 + means(world)
            - KEY * world.goal.keys_missing() as i32
    }

    fn steps(&mut self, from: Pos, to: Pos) -> i32 {
        let measure = || DistanceField::measured(self.floor.clone(), &[to]);
        self.fields.entry(to).or_insert_with(measure).get(from).unwrap_or(FAR) as i32
    }

    fn progress(&mut self, world: &World) -> i32 {
        let (here, goal) = (world.player.at, self.goal.at());
        let carriers = world.monsters.all().filter(|it| it.has_key);
        match (self.goal, carriers.min_by_key(|it| it.at.distance_squared(goal))) {
            (Goal::Quarry(_), _) if world.goal.keys_missing() < self.keys_missing => 0,
            (Goal::Quarry(_), Some(quarry)) => match (self.steps(here, quarry.at), quarry.flip) {
                (gap, Flip::Running(end)) => {
                    let shortfall = (gap - 1 - world.until(end) as i32).max(0);
                    LURED - 10 * STEP * shortfall - gap
                }
                (gap, _) => -STEP * gap,
            },
            _ => -STEP * self.steps(here, goal),
        }
    }

    /// A chaser at the player's heels is trouble that lies just past the end of the plan.
    fn danger(&mut self, world: &World, monster: &Monster) -> i32 {
        let is_coming = monster.stance == Stance::Chase && monster.mood != Mood::Asleep;
        let is_close = is_coming && monster.at.steps_to(world.player.at) <= 2;
        monster.kind.species().menace
            + if is_close { monster.kind.species().menace / 10 } else { 0 }
    }
}

fn means(world: &World) -> i32 {
    let reserve = if world.player.charges > Some(0) { RESERVE } else { 0 };
    let dash = if world.until(world.player.dash_at) == 0 { DASH } else { 0 };
    CHARGE * world.player.charges.unwrap_or(0) as i32
        + reserve
        + dash
        + ITEM * world.player.items.iter().flatten().count() as i32
}
