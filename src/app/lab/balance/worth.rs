//! What the planner thinks that a position is worth. The weights are in points.

use super::notes::FloorNotes;
use super::objective::Objective;
use super::tasks;
use crate::content::{Approach, Find, Kind, Stance, TaskKind, Terrain, Trait};
use crate::game::State;
use crate::game::rules::{FlipStage, Monster, Mood, Status, Task, TaskProgress, World};

/// The worth of one step toward the goal.
const STEP: i32 = 4;
const DASH: i32 = 10;
const CHARGE: i32 = 30;
const ITEM: i32 = 70;
/// The worth of a last charge, kept for luring the key's carrier.
const RESERVE: i32 = 50;
/// The worth of a carrier that will be in reach when its flip ends.
const LURED: i32 = 180;
const KEY: i32 = 400;
const STAIRS: i32 = 400;
const HEART: i32 = 600;
const LIFE: i32 = 10_000;
/// The worth of loot that is yet to be spent.
const LOOT: i32 = 25;
const UPGRADE: i32 = 500;
/// The worth of an evader that a jackal is after.
const BAIT: i32 = 150;
/// The worth of breaking a seal that it has come to break, guard and all.
const SEAL: i32 = 150;
/// The worth of a loose jackal, while there is feeding to do.
const JACKAL: i32 = 250;
/// The cost of each step that a goat is from the pen.
const GOAT_STEP: i32 = 25;
/// The cost of each warden.
const TOLL: i32 = 150;
/// The cost of coming back to a tile once the warden has come. It grows with each visit, or a plan
/// that looks three turns ahead would put off a hard choice for ever.
const TEDIUM: i32 = 10;
const MOST_HASTE: i32 = 20;
/// The cost of leaving a task undone.
const FORFEIT: i32 = 250;

pub(super) struct Judge<'a> {
    goal: Objective,
    notes: &'a mut FloorNotes,
    /// The keys, or the parts of the task, that were missing when the plan began.
    missing: i32,
    /// How many times over progress counts. It grows with each warden, or the planner would stay
    /// by the water and drown them until they came too fast.
    haste: i32,
    /// Whether the chamber is where it is going.
    wants_the_chest: bool,
}

impl<'a> Judge<'a> {
    pub fn new(
        state: &State,
        goal: Objective,
        uses_machines: bool,
        notes: &'a mut FloorNotes,
    ) -> Self {
        let world = &state.world;
        let is_leaving = world.terrain_at(goal.at()).is_exit();
        let wardens =
            state.hunt().filter(|_| is_leaving).map_or(0, |hunt| hunt.wardens.count as i32);
        let wants_the_chest = uses_machines && world.finds().contains(&(goal.at(), Find::Chest));
        Self {
            goal,
            notes,
            wants_the_chest,
            missing: missing(world),
            haste: (1 + wardens.pow(2)).min(MOST_HASTE),
        }
    }

    pub fn worth(&mut self, state: &State) -> i32 {
        let world = &state.world;
        let dangers = || world.monsters().all().map(|it| danger(world, it)).sum::<i32>();
        let standing = match world.status() {
            Status::Lost(..) => -LIFE,
            Status::Won => LIFE,
            // Stairs that it was not making for are worth only the way out of a fight.
            Status::Playing if state.is_floor_over() && world.player().at != self.goal.at() => {
                -dangers() - STAIRS
            }
            Status::Playing if state.is_floor_over() => STAIRS,
            Status::Playing => {
                let tedium = TEDIUM * self.notes.times_trodden(world.player().at).pow(2);
                self.haste * self.progress(world) - dangers() - toll(world) - tedium
            }
        };
        let purse = state.hunt().map_or(0, |hunt| hunt.purse);
        let upgrades = state.kit().map_or(0, |kit| kit.upgrades.len() as i32);
        // A seal costs time, so it is broken only on purpose.
        let seals = world.terrain().find(|&it| it == Terrain::Seal).count() as i32;
        let chamber = if self.wants_the_chest { -SEAL * seals } else { CHARGE * seals };
        let task = world.goal().task().map_or(0, |task| match task.progress {
            TaskProgress::Failed => -FORFEIT,
            _ => FORFEIT * task.spare as i32,
        });
        standing
            + HEART * world.player().hearts as i32
            + worth_of_supplies(world)
            + LOOT * purse as i32
            + task
            + UPGRADE * upgrades
            + chamber
            + feeding(world)
            - KEY * missing(world)
    }

    fn progress(&mut self, world: &World) -> i32 {
        let here = world.player().at;
        let goal = self.goal.at();
        let task = world.goal().task();
        if let Some(task) = task.filter(|it| {
            it.kind.row().approach == Approach::Drive && it.progress == TaskProgress::Open
        }) {
            return self.herding(world, task);
        }
        let is_quarry = |it: &&Monster| {
            it.has_key
                || it.has_heart
                || task.is_some_and(|task| task.kind.quarry() == Some(it.kind))
        };
        let quarry =
            world.monsters().all().filter(is_quarry).min_by_key(|it| it.at.distance_squared(goal));
        match (self.goal, quarry) {
            (Objective::Quarry(_), _) if missing(world) < self.missing => 0,
            (Objective::Quarry(_), Some(quarry)) => self.pursuit(world, quarry),
            (Objective::Post(_), _) => -STEP * self.notes.steps(here, goal) * 2,
            _ => -STEP * self.notes.steps(here, goal),
        }
    }

    fn pursuit(&mut self, world: &World, quarry: &Monster) -> i32 {
        let here = world.player().at;
        let gap = self.notes.steps(here, quarry.at);
        match (quarry.stance, quarry.flip) {
            _ if quarry.traits.has(Trait::Stone) => {
                -STEP
                    * ((gap - 2).max(0)
                        + steps_to_water(world)
                        + 3 * tasks::dryness(world, quarry.at))
            }
            (Stance::Chase, FlipStage::Running(end)) => {
                let shortfall = (gap - 1 - world.until(end) as i32).max(0);
                LURED - 10 * STEP * shortfall - gap
            }
            _ => -STEP * gap,
        }
    }

    /// The goats that it needs are near the pen, and it is behind one of them.
    fn herding(&mut self, world: &World, task: &Task) -> i32 {
        let mut goats: Vec<_> = tasks::quarry(world, task)
            .map(|goat| (tasks::steps_to_site(task, goat.at, self.notes), goat.at))
            .collect();
        goats.sort_unstable();
        goats.truncate(task.left as usize);
        let posts: Vec<_> =
            goats.iter().map(|&(_, at)| tasks::post_behind(world, task, at, self.notes)).collect();
        let way = self.notes.nearest(world.player().at, posts).map_or(0, |(steps, _)| steps);
        -GOAT_STEP * goats.iter().map(|(steps, _)| steps).sum::<i32>() - 2 * STEP * way
    }
}

/// A warden will have a heart unless he is drowned or left behind.
fn toll(world: &World) -> i32 {
    let wardens = || world.monsters().all().filter(|it| it.kind.species().takes_a_toll);
    if wardens().next().is_none() {
        return 0;
    }
    let wading = if world.goal().is_exit_open() { 0 } else { 3 * STEP * steps_to_water(world) };
    wardens().map(|it| TOLL + 5 * STEP * tasks::dryness(world, it.at)).sum::<i32>() + wading
}

/// A meal is further off than the planner looks.
fn feeding(world: &World) -> i32 {
    if !tasks::has_a_jackal(world) {
        return 0;
    }
    let is_the_task =
        world.goal().task().is_some_and(|it| it.kind == TaskKind::Feed && it.is_running());
    let is_bait = |it: &Monster| it.stance == Stance::Evade && it.kind != Kind::Jackal;
    let bait = i32::from(world.monsters().all().any(is_bait));
    if is_the_task { JACKAL + BAIT * bait } else { CHARGE * bait }
}

/// From the player, as the crow flies.
fn steps_to_water(world: &World) -> i32 {
    let water = world.terrain().find(|it| it.fall().is_some());
    water.map(|at| at.steps_to(world.player().at)).min().unwrap_or(0)
}

/// The turns of a stand pass by themselves, and so are worth nothing.
fn missing(world: &World) -> i32 {
    let task = world.goal().task().filter(|task| !task.kind.passes_by_itself());
    task.map_or(0, |task| task.left) as i32
}

/// A chaser at the player's heels is trouble that lies just past the end of the plan.
fn danger(world: &World, monster: &Monster) -> i32 {
    let is_close = monster.is_coming() && monster.at.steps_to(world.player().at) <= 2;
    if monster.mood == Mood::Asleep && !world.tables().covers(monster.at) {
        return 0;
    }
    monster.kind.species().menace + if is_close { monster.kind.species().menace / 10 } else { 0 }
}

fn worth_of_supplies(world: &World) -> i32 {
    let reserve = if world.player().charges > Some(0) { RESERVE } else { 0 };
    let dash = if world.until(world.player().dash_turn) == 0 { DASH } else { 0 };
    CHARGE * world.player().charges.unwrap_or(0) as i32
        + reserve
        + dash
        + ITEM * world.player().items.iter().flatten().count() as i32
}
