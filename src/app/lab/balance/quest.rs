//! Where a bot wants to be: at a heart or a chest if there is time, at its task, and then at the stairs.

use super::knowledge::hunt_of;
use super::notes::{FAR, FloorNotes};
use super::objective::Objective;
use super::tasks;
use crate::content::{Find, Trait};
use crate::game::State;
use crate::game::hunt::Hunt;
use crate::game::rules::{Command, World, check};
use crate::grid::{Grid, Pos};

/// How far a bot goes out of its way for loot, and for a heart.
const DETOUR: i32 = 4;
const HEART_DETOUR: i32 = 10;
/// The turns that a detour leaves for fights on the way.
const MARGIN: i32 = 3;

/// What a bot remembers of one floor.
pub(super) struct Quest {
    uses_machines: bool,
    /// Which of the stairs it means to take, counted round.
    stairs: usize,
    last_lit: Grid<u32>,
    /// In the dark, where it means to look next: where the quarry was last seen, if it has been.
    hunch: Option<Pos>,
}

impl Quest {
    pub fn new(state: &State, uses_machines: bool, stairs: usize) -> Self {
        Self { uses_machines, stairs, last_lit: state.world.terrain().map(|_| 0), hunch: None }
    }

    /// It stays through one warden if it is well, and not through two.
    pub fn gives_up(&self, state: &State) -> bool {
        let world = &state.world;
        let wardens = hunt_of(state).wardens.count;
        let is_hopeless = world
            .goal()
            .task()
            .is_some_and(|task| tasks::is_hopeless(world, task, self.uses_machines));
        let has_had_enough = wardens >= 2 || (wardens == 1 && world.player().hearts < 3);
        (is_hopeless || has_had_enough) && check(world, Command::GiveUp).is_ok()
    }

    pub fn goal(&mut self, state: &State, notes: &mut FloorNotes) -> Objective {
        let world = &state.world;
        let hunt = hunt_of(state);
        let here = world.player().at;
        notes.look_at(world, self.uses_machines);
        let task = world.goal().task().filter(|task| task.is_running());
        let work = task.and_then(|task| tasks::goal(world, task, self.uses_machines, notes));
        let stairs = Objective::Tile(self.way_down(world, hunt, notes));
        let search = task.and_then(|_| self.search(world, work, notes));
        let aim = work.or(search).unwrap_or(stairs);
        let aim = self.detour(world, hunt, aim, task.is_some(), notes).unwrap_or(aim);
        if notes.steps(here, aim.at()) < FAR as i32 {
            return aim;
        }
        // A lever may open the way.
        notes
            .nearest(here, world.terrain().find(|it| it.is_switch()))
            .map_or(aim, |(_, at)| Objective::Tile(at))
    }

    fn way_down(&self, world: &World, hunt: &Hunt, notes: &mut FloorNotes) -> Pos {
        let here = world.player().at;
        let all: Vec<_> = world.exits().collect();
        let nearest = notes.nearest(here, all.iter().copied()).map_or(here, |(_, at)| at);
        let is_pressed = hunt.wardens.count > 0 || all.is_empty();
        if is_pressed { nearest } else { all[self.stairs % all.len()] }
    }

    /// A heart, the chest or some loot, if there is time for it on the way to `aim`.
    fn detour(
        &self,
        world: &World,
        hunt: &Hunt,
        aim: Objective,
        is_busy: bool,
        notes: &mut FloorNotes,
    ) -> Option<Objective> {
        let here = world.player().at;
        let time =
            if hunt.wardens.count == 0 { world.until(hunt.wardens.due_turn) as i32 } else { 0 };
        let direct = notes.steps(here, aim.at());
        let mut trip = |at| notes.steps(here, at) + notes.steps(at, aim.at());
        let found = |find| world.finds().iter().find(|it| it.1 == find).map(|it| it.0);
        let thief =
            world.monsters().all().find(|it| it.has_heart && it.traits.has(Trait::Thieving));
        let heart =
            thief.map(|it| Objective::Quarry(it.at)).or(found(Find::Heart).map(Objective::Tile));
        if let Some(heart) = heart.filter(|it| trip(it.at()) - direct <= HEART_DETOUR && time > 0) {
            return Some(heart);
        }
        if let Some(chest) = found(Find::Chest).filter(|_| self.uses_machines) {
            let is_sealed = !world.tables().covers(chest);
            let noise = if is_sealed { hunt.table().seal_noise as i32 } else { 0 };
            // It may cut things fine, since the warden still has to come to it.
            if (!is_busy && trip(chest) + noise <= time + 2 * MARGIN && time > 0)
                || (!is_sealed && here.steps_to(chest) <= 2)
            {
                return Some(Objective::Tile(chest));
            }
        }
        let loot = world.terrain().find(|it| it.is_loot());
        let loot: Vec<_> = loot
            .filter(|&at| trip(at) - direct <= DETOUR && trip(at) + MARGIN < time && !is_busy)
            .collect();
        notes.nearest(here, loot).map(|(_, at)| Objective::Tile(at))
    }

    /// In the dark: where the quarry was last seen, or else the ground that has been unlit for longest.
    fn search(
        &mut self,
        world: &World,
        work: Option<Objective>,
        notes: &mut FloorNotes,
    ) -> Option<Objective> {
        let known = world.knowledge();
        let here = world.player().at;
        for &at in known.lit.as_deref()? {
            self.last_lit[at] = world.turn();
        }
        self.hunch.take_if(|&mut at| known.is_lit(at));
        self.hunch = work.map(Objective::at).or(self.hunch).or_else(|| {
            let unlit =
                world.tables().region()?.tiles().iter().copied().filter(|&at| !known.is_lit(at));
            unlit.min_by_key(|&at| self.last_lit[at] as i32 + notes.steps(here, at))
        });
        self.hunch.map(Objective::Tile)
    }
}
