//! Drawing a floor that has a task: its ground, its stairs, its quarry and its monsters.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::spots::Spots;
use super::stock::{Stock, VANGUARD};
use crate::chance::Dice;
use crate::content::{Breed, Find, Furnisher, Latecomers, Quota, Terrain};
use crate::game::rules::{Arrival, Goal, Monster, Mood, Player, Setting, Task};
use crate::game::run::table::{Job, Pools, RunTable};
use crate::grid::{Dir, Grid, Pos};
use crate::map::floor_of;
use crate::map::generate::{Family, Patchwork};
use crate::pursuit::{DistanceField, DuelTables};

/// Every table of such a floor is solved in a few milliseconds.
const MOST_TILES: usize = 200;
/// The steps from the start to the nearest monster, and to the farthest of the vanguard.
const SAFE_START: u32 = 5;
const VANGUARD_STEPS: u32 = 9;
/// The steps from the start to the stairs. A long walk after the task is dull.
const TO_STAIRS: RangeInclusive<u32> = 5..=10;
/// The steps to a task's prize, and from it to the stairs.
const GETAWAY: RangeInclusive<u32> = 11..=15;
/// After this many turns on a floor, only wardens come.
const LAST_ARRIVAL: u32 = 72;
/// On a calm floor. A fierce one has two more.
const SCATTERED_LOOT: usize = 3;

/// A floor as it is being furnished.
struct Furnishing<'a> {
    terrain: Grid<Terrain>,
    from_start: DistanceField,
    spots: Spots,
    monsters: Vec<Monster>,
    arrivals: Vec<Arrival>,
    stock: Stock<'a>,
    dice: &'a mut Dice,
}

pub(super) fn attempt(
    table: &RunTable,
    pools: &Pools,
    family: Family,
    job: Job,
    depth: u32,
    dice: &mut Dice,
) -> Option<Setting> {
    let Patchwork { terrain, guards, prize, is_start_side } = Patchwork::draw(family, dice)?;
    let floor = Arc::new(Some(floor_of(&terrain)).filter(|it| it.tiles().count() <= MOST_TILES)?);
    let is_free = |at| at != prize && guards.iter().all(|&(_, post)| post != at);
    let mut spots = Spots::new(&terrain, &floor, is_free, dice);
    let start = spots.take(is_start_side)?;
    let guard = |&(breed, at)| Monster { mood: Mood::Asleep, ..Monster::of(breed, at) };
    let mut furnishing = Furnishing {
        from_start: DistanceField::measured(floor.clone(), &[start]),
        monsters: guards.iter().map(guard).collect(),
        arrivals: Vec::new(),
        stock: Stock { pools, depth, is_fierce: job.is_fierce },
        terrain,
        spots,
        dice,
    };
    let task_prize = job.task.prize();
    if task_prize.is_some() && !GETAWAY.contains(&furnishing.from_start.height(prize)) {
        return None;
    }
    let staircases = if depth + 1 >= pools.floors { 1 } else { 2 };
    furnishing.dig_stairs(staircases, task_prize.map(|_| prize))?;
    let Quota { needed, spare, sites } = (job.task.row().furnish)(&mut furnishing)?;
    furnishing.stock_monsters(job)?;
    for _ in 0..SCATTERED_LOOT + 2 * usize::from(job.is_fierce) {
        let at = furnishing.spot(SAFE_START..=u32::MAX, &|_| true)?;
        furnishing.terrain[at] = Terrain::Loot;
    }
    let find =
        task_prize.or_else(|| table.items.choose(furnishing.dice).copied().map(Find::Item))?;
    Some(Setting {
        tables: DuelTables::new(floor, start),
        terrain: furnishing.terrain,
        sight: table.sight,
        player: Player::new(start, table.hearts),
        monsters: furnishing.monsters,
        turn: 0,
        mind: None,
        rules: table.rules,
        goal: Goal::Task(Task::new(job.task, needed, spare, &sites)),
        finds: vec![(prize, find)],
        arrivals: furnishing.arrivals,
    })
}

impl Furnishing<'_> {
    /// Near the middle of things, or a getaway from the `prize` if there is one.
    fn dig_stairs(&mut self, count: usize, prize: Option<Pos>) -> Option<()> {
        let from_prize = prize.map(|at| self.steps_to(&[at]));
        let (distance, steps) =
            from_prize.as_ref().map_or((&self.from_start, TO_STAIRS), |it| (it, GETAWAY));
        let mut dug: Vec<Pos> = Vec::new();
        for _ in 0..count {
            let is_apart = |at: Pos| dug.iter().all(|other| other.steps_to(at) >= 5);
            let at = self.spots.take(|at| steps.contains(&distance.height(at)) && is_apart(at))?;
            self.terrain[at] = Terrain::Exit;
            dug.push(at);
        }
        Some(())
    }

    fn stock_monsters(&mut self, job: Job) -> Option<()> {
        let pools = self.stock.pools;
        let depth = self.stock.depth;
        let task = job.task.row();
        let fierce = if job.is_fierce { pools.fierce_menace } else { 0 };
        let usual = pools.menace + pools.menace_per_floor * (depth as i32 - 1);
        let garrison = self.stock.garrison(usual * task.menace_share / 100 + fierce, self.dice);
        for (index, breed) in garrison.into_iter().enumerate() {
            let is_vanguard = index < VANGUARD;
            let steps =
                if is_vanguard { SAFE_START..=VANGUARD_STEPS } else { VANGUARD_STEPS..=u32::MAX };
            let at = self.spot(steps, &|_| true)?;
            let mood = if task.is_stealthy && !is_vanguard { Mood::Asleep } else { Mood::Awake };
            self.monsters.push(Monster { mood, ..Monster::of(breed, at) });
        }
        // The first floors leave more time to think between one monster and the next.
        let usual = pools.reinforcement + [12, 5, 2].get(depth as usize - 1).unwrap_or(&0);
        let (interval, last) = match task.latecomers {
            Latecomers::Steady => (usual, LAST_ARRIVAL),
            Latecomers::Siege(last) => (usual / 2, last),
        };
        for turn in (interval..=last).step_by(interval as usize) {
            let at = self.spot(SAFE_START..=u32::MAX, &|_| true)?;
            let breed = self.stock.latecomer(self.dice);
            self.arrivals.push(Arrival { turn: turn + self.dice.random_range(0..2), at, breed });
        }
        Some(())
    }
}

impl Furnisher for Furnishing<'_> {
    fn depth(&self) -> u32 {
        self.stock.depth
    }

    fn is_deep(&self) -> bool {
        self.stock.depth > self.stock.pools.floors / 2
    }

    fn rival_lives(&self) -> Option<u32> {
        self.stock.pools.rival_lives(self.stock.depth)
    }

    fn steps_to(&self, tiles: &[Pos]) -> DistanceField {
        DistanceField::measured(self.from_start.floor().clone(), tiles)
    }

    fn spot(&mut self, steps: RangeInclusive<u32>, suits: &dyn Fn(Pos) -> bool) -> Option<Pos> {
        self.spots.take(|at| steps.contains(&self.from_start.height(at)) && suits(at))
    }

    fn square(&mut self, steps: RangeInclusive<u32>) -> Option<[Pos; 4]> {
        self.spots.take_block(|at| {
            let suits = steps.contains(&self.from_start.height(at));
            suits.then(|| [at, at + Dir::E, at + Dir::S, at + Dir::SE])
        })
    }

    fn monster_places(&self) -> Vec<Pos> {
        self.monsters.iter().map(|monster| monster.at).collect()
    }

    fn add(&mut self, breed: Breed, at: Pos, turn: u32) {
        match turn {
            0 => self.monsters.push(Monster::of(breed, at)),
            _ => self.arrivals.push(Arrival { turn, at, breed }),
        }
    }
}
