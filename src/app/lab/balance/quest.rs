//! Where a bot wants to be: at its task or the key, then at the stairs, and otherwise wherever it
//! has not looked.

use super::knowledge::run_of;
use super::notes::FloorNotes;
use super::objective::Objective;
use super::tasks;
use crate::game::State;
use crate::game::rules::{Task, TaskProgress, World};
use crate::game::run::{Job, Pay, Run, stairs};
use crate::grid::{Grid, Pos};
use crate::pursuit::DistanceField;

/// No detour is made with the warden nearer than this many turns.
const TIME_TO_SPARE: u32 = 50;
/// How far a thrifty bot goes out of its way for loot or an item.
const DETOUR: u32 = 14;
/// The same on a floor with a task, where the clock is shorter.
const HURRIED_DETOUR: i32 = 6;
/// The turns that such a detour leaves for fights on the way.
const MARGIN: i32 = 8;
/// A tile unseen for this long is as good a place to search as any.
const FORGOTTEN: u32 = 60;

/// What a bot remembers of one floor.
pub(super) struct Quest {
    /// Whether it goes out of its way for loot and items.
    is_thrifty: bool,
    last_lit: Grid<u32>,
    /// Where it means to look next: where the quarry was last seen, if it has been.
    hunch: Option<Pos>,
}

impl Quest {
    pub fn new(state: &State, is_thrifty: bool) -> Self {
        Self { is_thrifty, last_lit: state.world.terrain().map(|_| 0), hunch: None }
    }

    pub fn goal(&mut self, state: &State, notes: &mut FloorNotes) -> Objective {
        let world = &state.world;
        let run = run_of(state);
        match world.goal().task() {
            Some(task) => self.goal_with_task(world, run, task, notes),
            None => self.goal_in_fog(world, run),
        }
    }

    /// Once the warden has opened the stairs, it stays only for the last of a task, if it is well,
    /// and not once he comes again.
    fn goal_with_task(
        &self,
        world: &World,
        run: &Run,
        task: &Task,
        notes: &mut FloorNotes,
    ) -> Objective {
        let here = world.player().at;
        let is_well = world.player().hearts >= 3;
        let stays = task.progress == TaskProgress::Open
            || (task.is_running() && is_well && task.left == 1 && run.wardens.count < 2);
        let work = stays.then(|| tasks::goal(world, task, notes)).flatten();
        let pay = |job: &Job| match job.pay {
            Pay::Rest => world.player().max_hearts - world.player().hearts,
            _ if job.is_fierce => 2 * u32::from(is_well),
            _ => 1,
        };
        let ways = stairs::staircases(world)
            .zip(run.below.iter().map(|floor| floor.plan.job()).chain([None]));
        let stairs = ways.max_by_key(|(_, job)| job.as_ref().map(pay)).map_or(here, |(at, _)| at);
        let is_pressed = run.wardens.count > 0
            || world.until(run.wardens.due_turn) as i32 <= notes.steps(world, here, stairs);
        let nearest = notes.nearest(world, here, stairs::staircases(world)).filter(|_| is_pressed);
        let aim = work.unwrap_or(Objective::Tile(nearest.map_or(stairs, |(_, at)| at)));

        let has_time =
            self.is_thrifty && run.wardens.count == 0 && !(stays && task.kind.quarry().is_some());
        let items = world
            .finds()
            .iter()
            .map(|it| it.0)
            .filter(|&at| world.item_at(at).is_some() && world.would_pick_up(at));
        let prizes = world.terrain().find(|it| it.is_loot()).chain(items).filter(|_| has_time);
        let direct = notes.steps(world, here, aim.at());
        let mut is_on_the_way = |&at: &Pos| {
            let trip = notes.steps(world, here, at) + notes.steps(world, at, aim.at());
            trip - direct <= HURRIED_DETOUR
                && trip + MARGIN < world.until(run.wardens.due_turn) as i32
        };
        let prizes: Vec<_> = prizes.filter(&mut is_on_the_way).collect();
        notes.nearest(world, here, prizes).map_or(aim, |(_, at)| Objective::Tile(at))
    }

    fn goal_in_fog(&mut self, world: &World, run: &Run) -> Objective {
        for &at in world.knowledge().lit.iter().flat_map(|lit| lit.iter()) {
            self.last_lit[at] = world.turn();
        }
        let distance = DistanceField::measured(world.floor().clone(), &[world.player().at]);
        let nearest = |tiles: &mut dyn Iterator<Item = Pos>| {
            tiles.filter_map(|at| Some((distance.get(at)?, at))).min()
        };
        let carriers = world.monsters().all().filter(|it| it.has_key);
        let quarry = nearest(&mut carriers.map(|it| it.at)).map(|(_, at)| at);
        self.hunch.take_if(|&mut at| world.knowledge().is_lit(at) || distance.get(at).is_none());
        self.hunch = quarry.or(self.hunch);

        let keys = world.finds().iter().filter(|&&(_, find)| find.opens_locks()).map(|&(at, _)| at);
        let stairs = world.terrain().find(|it| it.is_exit() && world.goal().keys_missing() == 0);
        let errand = nearest(&mut keys.chain(stairs));
        let is_hunting = quarry.is_some() && world.player().charges > Some(0);
        let prize = nearest(&mut self.prizes(world, run)).filter(|&(steps, _)| {
            !is_hunting && (steps <= DETOUR || world.player().charges == Some(0))
        });
        match (prize.or(errand), quarry) {
            (Some((_, at)), _) => Objective::Tile(at),
            (None, Some(at)) => Objective::Quarry(at),
            (None, None) => {
                let at = self.hunch.unwrap_or_else(|| self.least_searched(world, &distance));
                Objective::Tile(*self.hunch.insert(at))
            }
        }
    }

    fn prizes(&self, world: &World, run: &Run) -> impl Iterator<Item = Pos> {
        let has_time = self.is_thrifty && world.until(run.wardens.due_turn) > TIME_TO_SPARE;
        let loot = world
            .terrain()
            .find(|it| it.is_loot() && world.player().charges < world.rules().max_charges);
        let items = world
            .finds()
            .iter()
            .filter(|_| world.player().items.contains(&None))
            .map(|&(at, _)| at);
        loot.chain(items).filter(move |_| has_time)
    }

    /// The nearest tile never seen, or failing that one long unseen and not too far.
    fn least_searched(&self, world: &World, distance: &DistanceField) -> Pos {
        let cost = |at: Pos| {
            let age = (world.turn() - self.last_lit[at]).min(FORGOTTEN);
            let freshness = world.knowledge().at(at).map_or(0, |_| 2 * FORGOTTEN - age);
            Some((distance.get(at)? + freshness, at))
        };
        let unlit = world.floor().tiles().filter(|&at| !world.knowledge().is_lit(at));
        unlit.filter_map(cost).min().map_or(world.player().at, |(_, at)| at)
    }
}
