//! The player who has found one trick for a fight: wait for a chaser, flip it, and step on it.
//! With no chaser near it goes about its task as well as the planner, so that only the trick is
//! on trial.

use super::notes::FloorNotes;
use super::objective::Objective;
use super::planner::{Means, plan};
use super::tasks::is_a_shore;
use crate::content::{Stance, Trait};
use crate::game::rules::{Command, DASH_LENGTH, FlipStage, Intent, Knack, Monster, Tool, check};
use crate::game::{Scene, State};
use crate::grid::{Dir, Pos};
use crate::text::Named;

/// It stands and waits for a chaser that is this near.
const PATIENCE: i32 = 3;
/// One that camps does so for a chaser that is this near, if a shore is as near.
const CAMPERS_PATIENCE: i32 = 6;

pub(super) struct Routine<'a> {
    pub state: &'a State,
    /// For its marks, which it reads as a player does. It looks no further ahead.
    pub scene: &'a Scene,
    pub goal: Objective,
    pub notes: &'a mut FloorNotes,
    /// Whether it makes for deep ground when something comes, and waits there.
    pub camps: bool,
}

impl Routine<'_> {
    pub fn command(mut self) -> Command {
        let world = &self.state.world;
        let here = world.player().at;
        // Lured quarry is part of the task, and no fight.
        let is_chaser = |it: &&Monster| {
            it.is_coming() && it.kind.walks() && !matches!(it.flip, FlipStage::Running(_))
        };
        let chasers = world.monsters().all().filter(is_chaser).map(|it| it.at);
        let shores = world.floor().tiles().filter(|&at| self.camps && is_a_shore(world, at));
        let camp = self.notes.nearest(here, shores).filter(|&(steps, _)| steps <= CAMPERS_PATIENCE);
        let is_late = self.state.hunt().is_some_and(|hunt| hunt.wardens.count > 0);
        let camp = camp.map(|(_, at)| at).filter(|_| !is_late && !world.goal().is_exit_open());
        let patience = if camp.is_some() { CAMPERS_PATIENCE } else { PATIENCE };
        match self.notes.nearest(here, chasers).filter(|&(steps, _)| steps <= patience) {
            None => plan(self.state, self.goal, Means { flips: true, machines: true }, self.notes),
            Some((steps, _)) if steps > 1 && camp.is_some() => {
                self.goal = camp.map_or(self.goal, Objective::Post);
                self.catch().unwrap_or_else(|| self.walk())
            }
            Some((_, at)) => self
                .catch()
                .or_else(|| self.drown())
                .or_else(|| self.meet(world.monsters().on(at)?))
                .unwrap_or_else(|| self.walk()),
        }
    }

    /// Where a command leaves the player, and the hearts that the marks say that it costs.
    fn outlook(&self, command: Command) -> Option<(Pos, usize)> {
        let here = self.state.world.player().at;
        let scene = self.scene;
        let end = match check(&self.state.world, command).ok()?[..] {
            [Intent::Step(to)] => to,
            [Intent::Dash(dir)] => here.ahead(dir, DASH_LENGTH),
            [Intent::Push(dir)] => {
                return Some((here, scene.mark_at(here + dir).map_or(0, |it| it.hits.len())));
            }
            [Intent::Shove(dir)] => {
                return Some((here, scene.shove_cost(here + dir).map_or(0, |it| it.hits.len())));
            }
            _ => here,
        };
        Some((end, scene.mark_at(end).map_or(0, |it| it.hits.len())))
    }

    fn moves() -> impl Iterator<Item = Command> {
        let [steps, dashes] =
            [Command::Step, Command::Dash].map(|verb| Dir::ALL.iter().copied().map(verb));
        steps.chain([Command::Wait]).chain(dashes)
    }

    fn catch(&self) -> Option<Command> {
        Self::moves().find(|&it| {
            self.outlook(it).is_some_and(|(end, cost)| {
                cost == 0 && self.state.world.monsters().on(end).is_some_and(|it| !it.is_tame())
            })
        })
    }

    fn drown(&self) -> Option<Command> {
        let world = &self.state.world;
        let here = world.player().at;
        let drowns = |&&dir: &&Dir| {
            world.monsters().on(here + dir).is_some_and(|it| it.stance == Stance::Chase)
                && world.terrain_at(here.ahead(dir, 2)).fall().is_some()
        };
        Dir::ALL
            .iter()
            .filter(drowns)
            .map(|&dir| Command::Step(dir))
            .find(|&it| self.outlook(it) == Some((here, 0)))
    }

    /// Flips the nearest chaser once it is at hand, and until then waits for it, facing it.
    fn meet(&self, chaser: &Monster) -> Option<Command> {
        let world = &self.state.world;
        let here = world.player().at;
        let is_safe = self.scene.mark_at(here).is_none();
        let can_flip = chaser.can_flip() && world.player().charges > Some(0);
        if !world.floor().joins(chaser.at, here) {
            return (can_flip && is_safe && !chaser.traits.has(Trait::Stone))
                .then_some(Command::Wait);
        }
        let is_allowed =
            |&command: &Command| check(world, command).is_ok_and(|turns| turns.len() == 1);
        let is_alone = self
            .scene
            .mark_at(here)
            .is_none_or(|it| it.hits.iter().all(|hit| hit.by.at == chaser.at));
        let answers = match world.rules().tool {
            Tool::Horn => world.horn_flips(chaser),
            Tool::Snare => true,
            Tool::Shadow => world.decoy().is_none(),
        };
        let tool = answers.then_some(Command::Flip).filter(is_allowed);
        let bolt = (can_flip && is_alone).then_some(Command::Fire(chaser.at)).filter(is_allowed);
        // The bolt is cheaper, but takes the turn: it is for a monster that the dash can then reach.
        let can_follow = world.until(world.player().dash_turn) <= 1
            || world.player().charges < Some(world.rules().flip_cost);
        bolt.filter(|_| can_follow).or(tool).or(bolt)
    }

    /// The unmarked move that is most toward the goal. It dashes only out of trouble.
    fn walk(&mut self) -> Command {
        let world = &self.state.world;
        let goal = self.goal.at();
        let outlooks: Vec<_> =
            Self::moves().filter_map(|it| Some((it, self.outlook(it)?))).collect();
        let rank = |&(command, (end, cost)): &(Command, (Pos, usize))| {
            let is_snare =
                world.terrain_at(end).is_trap() && !world.rules().has(Knack::StepsOverSnares);
            let is_corner = world.floor().steps(end).count() <= 2 && !self.scene.marks.is_empty();
            let steps = self.notes.steps(end, goal) + 3 * i32::from(is_corner);
            (cost, is_snare, matches!(command, Command::Dash(_)), steps, end.distance_squared(goal))
        };
        outlooks.into_iter().min_by_key(rank).map_or(Command::Wait, |it| it.0)
    }
}
