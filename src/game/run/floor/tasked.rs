//! Drawing a floor that has a task: its ground, its stairs, its quarry and its monsters.

use std::ops::{RangeBounds, RangeInclusive};
use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::spots::Spots;
use super::stock::{Stock, VANGUARD};
use crate::chance::Dice;
use crate::content::{Breed, Find, Kind, Terrain, Trait};
use crate::game::rules::{Arrival, Goal, Monster, Mood, Player, Task, TaskKind, World};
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
/// The steps from the start to whatever is on the far side.
const FAR: u32 = 15;
/// The steps from the start to the stairs. A long walk after the task is dull.
const TO_STAIRS: RangeInclusive<u32> = 5..=10;
/// The steps to the idol, and from it to the stairs.
const GETAWAY: RangeInclusive<u32> = 11..=15;
/// After this many turns on a floor, only wardens come.
const LAST_ARRIVAL: u32 = 72;
const HARE_INTERVAL: u32 = 9;
const STAND_TURNS: u32 = 32;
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
) -> Option<World> {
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
    let is_heist = job.task == TaskKind::Heist;
    if is_heist && !GETAWAY.contains(&furnishing.from_start.height(prize)) {
        return None;
    }
    furnishing
        .dig_stairs(if depth + 1 >= pools.floors { 1 } else { 2 }, is_heist.then_some(prize))?;
    let task = furnishing.set_task(job.task)?;
    furnishing.stock_monsters(job)?;
    for _ in 0..SCATTERED_LOOT + 2 * usize::from(job.is_fierce) {
        let at = furnishing.spot(SAFE_START..)?;
        furnishing.terrain[at] = Terrain::Loot;
    }
    let find =
        if is_heist { Find::Idol } else { Find::Item(*table.items.choose(furnishing.dice)?) };
    let Furnishing { terrain, monsters, arrivals, .. } = furnishing;
    let tables = DuelTables::new(floor, start);
    let player = Player::new(start, table.hearts);
    let world = World::new(tables, terrain, table.sight, player, monsters, Goal::Task(task));
    Some(World { finds: vec![(prize, find)], arrivals, ..world })
}

impl Furnishing<'_> {
    /// A free tile this many steps from the start.
    fn spot(&mut self, steps: impl RangeBounds<u32>) -> Option<Pos> {
        self.spots.take(|at| steps.contains(&self.from_start.height(at)))
    }

    /// Near the middle of things, or a getaway from the `idol` if there is one.
    fn dig_stairs(&mut self, count: usize, idol: Option<Pos>) -> Option<()> {
        let from_idol =
            idol.map(|at| DistanceField::measured(self.from_start.floor().clone(), &[at]));
        let (distance, steps) =
            from_idol.as_ref().map_or((&self.from_start, TO_STAIRS), |it| (it, GETAWAY));
        let mut dug: Vec<Pos> = Vec::new();
        for _ in 0..count {
            let is_apart = |at: Pos| dug.iter().all(|other| other.steps_to(at) >= 5);
            let at = self.spots.take(|at| steps.contains(&distance.height(at)) && is_apart(at))?;
            self.terrain[at] = Terrain::Exit;
            dug.push(at);
        }
        Some(())
    }

    fn set_task(&mut self, kind: TaskKind) -> Option<Task> {
        let depth = self.stock.depth;
        let pools = self.stock.pools;
        let is_deep = depth > pools.floors / 2;
        match kind {
            TaskKind::Course => self.set_course(2 + u32::from(is_deep)),
            TaskKind::Herd => self.set_herd(2 + u32::from(is_deep)),
            TaskKind::Heist => Some(Task::new(kind, 1, 0, &[])),
            TaskKind::Stand => Some(Task::new(kind, STAND_TURNS + depth, 0, &[])),
            TaskKind::Fell => {
                let ogres = 1 + u32::from(depth > 1) + u32::from(is_deep);
                for nearest in [7, 12, FAR].into_iter().take(ogres as usize) {
                    self.place(Kind::Ogre.plain().with(Trait::Stone), nearest..)?;
                }
                Some(Task::new(kind, ogres, 0, &[]))
            }
            TaskKind::Rival => {
                // Ermines keep away until his horn sets them on.
                for breed in [
                    Kind::Rival.plain().with(Trait::Shelled),
                    Kind::Ermine.plain(),
                    Kind::Ermine.plain(),
                ] {
                    self.place(breed, 10..)?;
                }
                Some(Task::new(kind, pools.rival_lives(depth)?, 0, &[]))
            }
        }
    }

    /// The hares start on the far side one by one, and their burrows are behind the player.
    fn set_course(&mut self, needed: u32) -> Option<Task> {
        let first = self.spot(2..=5)?;
        let second =
            self.spots.take(|at| self.from_start.height(at) <= 7 && at.steps_to(first) >= 7)?;
        let to_burrow = DistanceField::measured(self.from_start.floor().clone(), &[first, second]);
        for hare in 0..needed + 1 {
            let at = self.spots.take(|at| to_burrow.height(at) >= FAR)?;
            match hare {
                0 => self.monsters.push(Monster::new(Kind::Hare, at)),
                _ => self.arrivals.push(Arrival {
                    turn: hare * HARE_INTERVAL,
                    at,
                    breed: Kind::Hare.plain(),
                }),
            }
        }
        Some(Task::new(TaskKind::Course, needed, 1, &[first, second]))
    }

    fn set_herd(&mut self, needed: u32) -> Option<Task> {
        let square = |at: Pos| {
            let is_midway = (7..FAR).contains(&self.from_start.height(at));
            is_midway.then(|| [at, at + Dir::E, at + Dir::S, at + Dir::SE])
        };
        let pen = self.spots.take_block(square)?;
        let to_pen = DistanceField::measured(self.from_start.floor().clone(), &pen);
        for _ in 0..needed + 1 {
            // There is room behind each goat, and nothing between it and the pen.
            let can_be_driven = |at: Pos| {
                let behind = Dir::between(pen[0], at).map(|dir| at + dir);
                let straight = pen.iter().map(|tile| tile.steps_to(at) as u32).min();
                (3..=5).contains(&to_pen.height(at))
                    && straight == to_pen.get(at)
                    && behind.is_some_and(|behind| to_pen.floor().joins(at, behind))
                    && self.from_start.height(at) > 3
                    && self.monsters.iter().all(|other| other.at.steps_to(at) > 2)
            };
            let at = self.spots.take(can_be_driven)?;
            self.monsters.push(Monster::of(Kind::Goat.plain().with(Trait::Stone), at));
        }
        Some(Task::new(TaskKind::Herd, needed, 1, &pen))
    }

    fn place(&mut self, breed: Breed, steps: impl RangeBounds<u32>) -> Option<&mut Monster> {
        let at = self.spot(steps)?;
        self.monsters.push(Monster::of(breed, at));
        self.monsters.last_mut()
    }

    fn stock_monsters(&mut self, job: Job) -> Option<()> {
        let pools = self.stock.pools;
        let depth = self.stock.depth;
        // Some tasks bring menace of their own, and some leave no hand free for a fight.
        let share = match job.task {
            TaskKind::Herd => 65,
            TaskKind::Fell => 70,
            TaskKind::Rival => 85,
            TaskKind::Course | TaskKind::Stand => 100,
            TaskKind::Heist => 130,
        };
        // The first floors leave more time to think between one monster and the next.
        let interval = pools.reinforcement + [12, 5, 2].get(depth as usize - 1).unwrap_or(&0);
        let interval = if job.task == TaskKind::Stand { interval / 2 } else { interval };
        let fierce = if job.is_fierce { pools.fierce_menace } else { 0 };
        let menace =
            (pools.menace + pools.menace_per_floor * (depth as i32 - 1)) * share / 100 + fierce;
        for (index, breed) in self.stock.garrison(menace, self.dice).into_iter().enumerate() {
            let monster = if index < VANGUARD {
                self.place(breed, SAFE_START..=VANGUARD_STEPS)?
            } else {
                self.place(breed, VANGUARD_STEPS..)?
            };
            if job.task == TaskKind::Heist && index >= VANGUARD {
                monster.mood = Mood::Asleep;
            }
        }
        let last = if job.task == TaskKind::Stand { STAND_TURNS } else { LAST_ARRIVAL };
        for turn in (interval..=last).step_by(interval as usize) {
            let at = self.spot(SAFE_START..)?;
            let breed = self.stock.latecomer(self.dice);
            self.arrivals.push(Arrival { turn: turn + self.dice.random_range(0..2), at, breed });
        }
        Some(())
    }
}
