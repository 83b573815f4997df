//! One attempt at a floor of a place: its ground, its start, and all that stands on it.

use std::sync::Arc;

use super::furnishing::Furnishing;
use super::spots::Spots;
use super::start;
use super::stock::Stock;
use crate::chance::Dice;
use crate::content::{Find, Quota, TaskKind};
use crate::game::hunt::route::stage_of;
use crate::game::rules::{Goal, Monster, Mood, Player, Setting, Task};
use crate::map::floor_of;
use crate::map::generate::{Deck, Patchwork};
use crate::pursuit::{DistanceField, DuelTables};

/// Every table of such a floor is solved in a few milliseconds.
const MOST_TILES: usize = 190;

pub(in crate::game::hunt) struct Drawn {
    /// With a stand-in for the player, and at turn 0.
    pub setting: Setting,
    /// The names of the rooms that it is made of.
    pub rooms: Vec<&'static str>,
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
    let size = terrain.cells().iter().filter(|it| it.is_walkable()).count();
    if size > MOST_TILES {
        return None;
    }
    let floor = Arc::new(floor_of(&terrain));
    let mut spots =
        Spots::new(&terrain, &floor, |at| at != chamber.chest && at != chamber.guard, dice);
    let machine = stock.place.row().machines[0];
    let mut monsters = Vec::new();
    let start = if stage == 0 && machine.push().is_some() {
        let (start, victim) = start::behind(&terrain, machine, &mut spots)?;
        monsters.push(Monster::of(stock.latecomer(0, dice), victim));
        start
    } else {
        start::near(&terrain, machine, &mut spots)?
    };
    let from_start = DistanceField::measured(floor.clone(), &[start]);
    // Only the chamber, and little else, may be out of reach at first.
    if from_start.reach() * 10 < size * 7 {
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
    furnishing.dig_stairs(staircases, failures, chamber.doorstep)?;
    let Quota { needed, spare, sites } = furnishing.set_task(task)?;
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
