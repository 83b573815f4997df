//! Putting the stairs, the task and the monsters on a floor that has its ground and its start.

use std::ops::RangeInclusive;

use super::spots::Spots;
use super::start::SAFE_START;
use super::stock::{Stock, VANGUARD};
use crate::chance::Dice;
use crate::content::{Breed, Find, Furnisher, Kind, Latecomers, Quota, TaskKind, Terrain, Trait};
use crate::game::hunt::reinforcements::{UNCALLED, WAVE};
use crate::game::hunt::route::stage_of;
use crate::game::rules::{Arrival, Monster, Mood};
use crate::grid::{Dir, Grid, Pos};
use crate::pursuit::DistanceField;

/// The steps from the start to the farthest of the vanguard.
const VANGUARD_STEPS: u32 = 6;
/// The steps from the start to the stairs. Most tasks end near the start, and a long walk after
/// the task is dull.
const TO_STAIRS: RangeInclusive<u32> = 3..=5;
/// Some rooms leave no such place, so the stairs may be a step further after each so many failures.
const FAILURES_PER_STEP: u32 = 40;
/// The steps from the chamber to the stairs: few, so that danger and not distance keeps the player out.
const CHAMBER_TO_STAIRS: RangeInclusive<u32> = 2..=5;
/// The fewest tiles from one staircase to another.
const BETWEEN_STAIRS: i32 = 3;
/// The turn on which the rival comes for the heart, and the steps from it to him and to the stairs.
const RAID_TURN: u32 = 2;
const RIVAL_TO_HEART: RangeInclusive<u32> = 3..=5;
const GETAWAY: RangeInclusive<u32> = 6..=8;

/// Each step returns `None` if there is no room for it.
pub(super) struct Furnishing<'a> {
    pub terrain: Grid<Terrain>,
    pub from_start: DistanceField,
    pub spots: Spots,
    pub monsters: Vec<Monster>,
    pub finds: Vec<(Pos, Find)>,
    pub arrivals: Vec<Arrival>,
    pub stock: &'a Stock<'a>,
    pub dice: &'a mut Dice,
}

impl Furnishing<'_> {
    /// `failures` is how many attempts at this floor have come to nothing.
    pub fn dig_stairs(&mut self, count: usize, failures: u32, chamber: Pos) -> Option<()> {
        let steps = *TO_STAIRS.start()..=TO_STAIRS.end() + failures / FAILURES_PER_STEP;
        let to_chamber = self.steps_to(&[chamber]);
        for _ in 0..count {
            let dug = self.stairs();
            let at = self.spot(steps.clone(), &|at| {
                CHAMBER_TO_STAIRS.contains(&to_chamber.height(at))
                    && dug.iter().all(|other| other.steps_to(at) >= BETWEEN_STAIRS)
            })?;
            self.terrain[at] = Terrain::Exit;
        }
        Some(())
    }

    pub fn set_task(&mut self, task: TaskKind) -> Option<Quota> {
        let furnish = task.row().furnish?;
        let quota = furnish(self)?;
        for monster in &mut self.monsters {
            monster.has_key = task.gives_keys() && task.quarry() == Some(monster.kind);
        }
        Some(quota)
    }

    /// The rival comes in near a heart that is far from the player, and must pass by to get away.
    pub fn plan_a_raid(&mut self) -> Option<()> {
        let to_stairs = self.steps_to(&self.stairs());
        let heart = self.spot(GETAWAY, &|at| GETAWAY.contains(&to_stairs.height(at)))?;
        let to_heart = self.steps_to(&[heart]);
        let door = self.spot(*GETAWAY.start()..=u32::MAX, &|at| {
            RIVAL_TO_HEART.contains(&to_heart.height(at))
        })?;
        self.put(Find::Heart, heart);
        self.add(Breed::of(Kind::Rival).with(Trait::Thieving), door, RAID_TURN);
        Some(())
    }

    pub fn post_garrison(&mut self, task: TaskKind) -> Option<()> {
        let task = task.row();
        let garrison = self.stock.garrison(task.menace_share, self.dice);
        for (index, breed) in garrison.into_iter().enumerate() {
            let is_vanguard = index < VANGUARD;
            let steps =
                if is_vanguard { SAFE_START..=VANGUARD_STEPS } else { SAFE_START + 2..=u32::MAX };
            let at = self.spot(steps, &|_| true)?;
            let is_asleep = task.is_stealthy && index % 2 == 1;
            let mood = if is_asleep { Mood::Asleep } else { Mood::Awake };
            self.monsters.push(Monster { mood, ..Monster::of(breed, at) });
        }
        Some(())
    }

    pub fn call_latecomers(&mut self, task: TaskKind, gains: u32) -> Option<()> {
        let turns: Vec<_> = match task.row().latecomers {
            Latecomers::Steady => self.stock.turns_of_arrival(),
            Latecomers::Waves => vec![UNCALLED; gains as usize * WAVE],
        };
        for (index, turn) in turns.into_iter().enumerate() {
            let at = self.spots.any(|at| self.from_start.get(at) >= Some(SAFE_START), self.dice)?;
            let breed = self.stock.latecomer(index, self.dice);
            self.arrivals.push(Arrival { turn, at, breed });
        }
        Some(())
    }
}

impl Furnisher for Furnishing<'_> {
    fn is_set_piece(&self) -> bool {
        stage_of(self.stock.depth) == 2
    }

    fn stairs(&self) -> Vec<Pos> {
        self.terrain.find(|it| it.is_exit()).collect()
    }

    fn put(&mut self, find: Find, at: Pos) {
        self.finds.push((at, find));
    }

    fn steps_to(&self, tiles: &[Pos]) -> DistanceField {
        DistanceField::measured(self.from_start.floor().clone(), tiles)
    }

    fn spot(&mut self, steps: RangeInclusive<u32>, suits: &dyn Fn(Pos) -> bool) -> Option<Pos> {
        self.spots
            .take(|at| self.from_start.get(at).is_some_and(|it| steps.contains(&it)) && suits(at))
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
