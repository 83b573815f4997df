//! The players whose fortunes are measured.

use super::notes::FloorNotes;
use super::objective::Objective;
use super::planner::{Means, plan};
use super::routine::Routine;
use crate::game::hunt::Upgrade;
use crate::game::rules::{Command, Monster, Tool, World, check};
use crate::game::{Scene, State};
use crate::grid::{Dir, Pos};
use crate::pursuit::{Chase, DistanceField, Mind, Minds};

/// The circler runs from a chaser that is this near.
const ALARM: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Bot {
    /// Walks straight at its goal.
    Walker,
    /// As the walker, but flips whatever it sees whenever it can.
    Flipper,
    /// As the walker, but leads any chaser round the nearest loop.
    Circler,
    Planner,
    /// The planner, without Tab, the bolt or any other flip of its own.
    #[strum(serialize = "planner-no-flips")]
    #[serde(rename = "planner-no-flips")]
    NoFlips,
    /// Keeps off marked tiles, waits for a chaser, flips it and steps on it.
    Routine,
    /// As the routine, but it goes to deep ground, waits there, and shoves in whatever comes.
    Camper,
    /// The planner, but it works no machine and opens no chamber.
    #[strum(serialize = "planner-no-machines")]
    #[serde(rename = "planner-no-machines")]
    NoMachines,
}

impl Bot {
    pub(super) fn means(self) -> Means {
        Means {
            flips: self != Self::NoFlips,
            machines: !matches!(
                self,
                Self::NoMachines | Self::Walker | Self::Flipper | Self::Circler
            ),
        }
    }

    /// The upgrades that it takes before any other, best first.
    pub(super) fn favourites(self) -> &'static [Upgrade] {
        use Upgrade::*;
        match self {
            Self::Routine => &[Barbs, Startle, Momentum, Breath, Terror, Hunger, Shock, HeavyHand],
            Self::Camper => &[HeavyHand, Undertow, Startle, Momentum, Breath, Panic, Terror, Barbs],
            _ => &[],
        }
    }

    pub(super) fn command(
        self,
        state: &State,
        scene: &Scene,
        goal: Objective,
        notes: &mut FloorNotes,
    ) -> Command {
        let world = &state.world;
        match self {
            Self::Walker => walk(world, goal.at()),
            Self::Flipper => flip(world).unwrap_or_else(|| walk(world, goal.at())),
            Self::Circler => circle(world).unwrap_or_else(|| walk(world, goal.at())),
            Self::Planner | Self::NoFlips | Self::NoMachines => {
                plan(state, goal, self.means(), notes)
            }
            Self::Routine | Self::Camper => {
                Routine { state, scene, goal, notes, camps: self == Self::Camper }.command()
            }
        }
    }
}

fn step(world: &World, to: Pos) -> Command {
    Dir::between(world.player().at, to).map_or(Command::Wait, Command::Step)
}

/// The allowed step that is most toward `goal`, be it a shove or a catch.
fn walk(world: &World, goal: Pos) -> Command {
    let distance = DistanceField::measured(world.floor().clone(), &[goal]);
    let moves = world.floor().moves(world.player().at);
    let allowed = moves.filter(|&to| check(world, step(world, to)).is_ok());
    let best = allowed.min_by_key(|&to| (distance.height(to), to.distance_squared(goal)));
    best.map_or(Command::Wait, |to| step(world, to))
}

fn nearest(world: &World, test: impl Fn(&Monster) -> bool) -> Option<Pos> {
    let places = world.monsters().all().filter(|it| test(it)).map(|it| it.at);
    places.min_by_key(|at| at.steps_to(world.player().at))
}

fn flip(world: &World) -> Option<Command> {
    let target = nearest(world, |it| it.can_flip() && world.knowledge().is_lit(it.at))?;
    // A horn that flips nothing is free and takes no turn, so the bot would blow it for ever.
    let is_futile =
        world.rules().tool == Tool::Horn && !world.monsters().all().any(|it| world.horn_flips(it));
    let tool = (!is_futile).then_some(Command::Flip);
    tool.into_iter().chain([Command::Fire(target)]).find(|&it| check(world, it).is_ok())
}

/// Flees as a perfect evader would from the nearest chaser.
fn circle(world: &World) -> Option<Command> {
    let from = world.player().at;
    let chaser = nearest(world, |it| it.is_coming()).filter(|at| at.steps_to(from) <= ALARM)?;
    let hunter = [chaser];
    let is_free = |at| world.is_vacant(at);
    let chase = Chase::new(&hunter, from).only_onto(&is_free);
    let to = Minds::sharing(world.tables().clone()).flee(Mind::Perfect, chase).unwrap_or(from);
    Some(step(world, to))
}
