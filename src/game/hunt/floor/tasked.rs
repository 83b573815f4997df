//! Drawing a floor of a place: its ground, its stairs, its task and its monsters.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::spots::Spots;
use super::stock::{Stock, VANGUARD};
use crate::chance::Dice;
use crate::content::{Breed, Find, Furnisher, Kind, Latecomers, Quota, TaskKind, Terrain, Trait};
use crate::game::hunt::reinforcements::{UNCALLED, WAVE};
use crate::game::hunt::route::stage_of;
use crate::game::rules::{Arrival, Goal, Monster, Mood, Player, Setting, Task};
use crate::grid::{Dir, Grid, Pos};
use crate::map::floor_of;
use crate::map::generate::{Deck, Patchwork};
use crate::pursuit::{DistanceField, DuelTables};

/// Every table of such a floor is solved in a few milliseconds.
const MOST_TILES: usize = 190;
/// The steps from the start to the nearest monster, and to the farthest of the vanguard.
const SAFE_START: u32 = 4;
const VANGUARD_STEPS: u32 = 6;
/// The steps from the start to the stairs. Most tasks end near the start, and a long walk after
/// the task is dull.
const TO_STAIRS: RangeInclusive<u32> = 3..=5;
/// Some rooms leave no such place, so the stairs may be a step further after each so many failures.
const FAILURES_PER_STEP: u32 = 40;
/// The same from the chamber, so that it is danger and not distance that keeps the player out.
const CHAMBER_TO_STAIRS: RangeInclusive<u32> = 2..=5;
/// The tiles from the start to the nearest of the place's machines. Any nearer, and a fight could
/// be won without a step, or would begin in the light of a lamp.
const TO_MACHINE: RangeInclusive<i32> = 3..=5;
/// The turn on which the rival comes for the heart, and the steps from it to him and to the stairs.
const RAID_TURN: u32 = 2;
const RIVAL_TO_HEART: RangeInclusive<u32> = 3..=5;
const GETAWAY: RangeInclusive<u32> = 6..=8;

pub(in crate::game::hunt) struct Drawn {
    /// With a stand-in for the player, and at turn 0.
    pub setting: Setting,
    /// The names of its own, and then of those on the floors above it in its place.
    pub rooms: Vec<&'static str>,
}

/// A floor as it is being furnished.
struct Furnishing<'a> {
    terrain: Grid<Terrain>,
    from_start: DistanceField,
    spots: Spots,
    monsters: Vec<Monster>,
    finds: Vec<(Pos, Find)>,
    arrivals: Vec<Arrival>,
    stock: &'a Stock<'a>,
    dice: &'a mut Dice,
}

/// `None` if the ground has no room for what must stand on it.
pub(super) fn attempt(
    stock: &Stock,
    deck: &Deck,
    task: TaskKind,
    staircases: usize,
    failures: u32,
    dice: &mut Dice,
) -> Option<Drawn> {
    let stage = stage_of(stock.depth);
    let Patchwork { terrain, chamber, rooms } = Patchwork::draw(stock.place, stage, deck, dice)?;
    let floor = Arc::new(Some(floor_of(&terrain)).filter(|it| it.tiles().count() <= MOST_TILES)?);
    let mut spots =
        Spots::new(&terrain, &floor, |at| at != chamber.chest && at != chamber.guard, dice);
    let machine = stock.place.row().machines[0];
    let mut monsters = Vec::new();
    let start = match machine.push().filter(|_| stage == 0) {
        Some(_) => {
            let (start, victim) = opening_push(&terrain, machine, &mut spots)?;
            monsters.push(Monster::of(stock.latecomer(0, dice), victim));
            start
        }
        None => start_near(&terrain, machine, &mut spots)?,
    };
    let from_start = DistanceField::measured(floor.clone(), &[start]);
    // Only the chamber, and little else, may be out of reach at first.
    if from_start.reach() * 10 < floor.tiles().count() * 7 {
        return None;
    }
    let guard = Monster::of(stock.latecomer(0, dice), chamber.guard);
    monsters.push(Monster { mood: Mood::Asleep, ..guard });
    let mut furnishing = Furnishing {
        from_start,
        monsters,
        finds: vec![(chamber.chest, Find::Chest)],
        arrivals: Vec::new(),
        stock,
        terrain,
        spots,
        dice,
    };
    let to_stairs = *TO_STAIRS.start()..=TO_STAIRS.end() + failures / FAILURES_PER_STEP;
    furnishing.dig_stairs(staircases, &to_stairs, chamber.doorstep)?;
    let Quota { needed, spare, sites } = task.row().furnish?(&mut furnishing)?;
    for monster in &mut furnishing.monsters {
        monster.has_key = task.gives_keys() && task.quarry() == Some(monster.kind);
    }
    if stage == 1 {
        furnishing.plan_a_raid()?;
    }
    furnishing.post_garrison(task)?;
    furnishing.call_latecomers(task, needed)?;
    let setting = Setting {
        tables: DuelTables::new(floor, start),
        terrain: furnishing.terrain,
        sight: None,
        player: Player::new(start, stock.table.hearts),
        monsters: furnishing.monsters,
        turn: 0,
        mind: None,
        rules: stock.table.rules,
        goal: Goal::Task(Task::new(task, needed, spare, &sites)),
        finds: furnishing.finds,
        arrivals: furnishing.arrivals,
    };
    Some(Drawn { setting, rooms })
}

fn start_near(terrain: &Grid<Terrain>, machine: Terrain, spots: &mut Spots) -> Option<Pos> {
    let machines: Vec<_> = terrain.find(|&it| it == machine).collect();
    spots.take(|at| {
        let gap = machines.iter().map(|it| it.steps_to(at)).min();
        gap.is_some_and(|it| TO_MACHINE.contains(&it)) && at.x.min(terrain.width() - 1 - at.x) <= 4
    })
}

/// A start behind a machine, and the far end of its course. With a monster there, the first move
/// in a place can show its rule.
fn opening_push(
    terrain: &Grid<Terrain>,
    machine: Terrain,
    spots: &mut Spots,
) -> Option<(Pos, Pos)> {
    let push = machine.push()?;
    let lie = |at| terrain.get(at).copied().unwrap_or(Terrain::Wall);
    let victim_from = |start: Pos| {
        let mut dirs = Dir::CARDINAL.into_iter().filter(|&dir| lie(start + dir) == machine);
        let course = dirs.find_map(|dir| (push.course)(&lie, start + dir, dir))?;
        let end = *course.tiles.last()?;
        (lie(end).is_walkable() && end.steps_to(start) >= SAFE_START as i32).then_some(end)
    };
    let start = spots.take(|at| victim_from(at).is_some())?;
    let victim = victim_from(start)?;
    // Nothing else may be put there.
    spots.take(|at| at == victim);
    Some((start, victim))
}

impl Furnishing<'_> {
    fn dig_stairs(
        &mut self,
        count: usize,
        steps: &RangeInclusive<u32>,
        chamber: Pos,
    ) -> Option<()> {
        let to_chamber = self.steps_to(&[chamber]);
        for _ in 0..count {
            let dug = self.stairs();
            let at = self.spot(steps.clone(), &|at| {
                CHAMBER_TO_STAIRS.contains(&to_chamber.height(at))
                    && dug.iter().all(|other| other.steps_to(at) >= 3)
            })?;
            self.terrain[at] = Terrain::Exit;
        }
        Some(())
    }

    /// The rival comes in near a heart that is far from the player, and must pass by to get away.
    fn plan_a_raid(&mut self) -> Option<()> {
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

    fn post_garrison(&mut self, task: TaskKind) -> Option<()> {
        let task = task.row();
        for (index, breed) in
            self.stock.garrison(task.menace_share, self.dice).into_iter().enumerate()
        {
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

    fn call_latecomers(&mut self, task: TaskKind, gains: u32) -> Option<()> {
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
