//! Bots that play whole runs, to measure whether the run rewards thought.

mod belief;
mod bots;
mod planner;
mod quest;
mod report;
#[cfg(test)]
mod tests;
mod worth;

use rand::RngExt;
use rayon::prelude::*;

use belief::Belief;
pub(crate) use bots::Bot;
use quest::Quest;
pub(crate) use report::Report;

use crate::chance::{Dice, Stream, dice};
use crate::game::run::{Run, Upgrade};
use crate::game::{Command, Game, Status, World};
use crate::text::Named;

/// A run is reported as unfinished after this many commands on one floor.
const COMMAND_LIMIT: usize = 2000;

/// How one run ended.
#[derive(Clone, Debug, PartialEq)]
struct Outcome {
    bot: Bot,
    status: Status,
    depth: u32,
    turns: u32,
    upgrades: Vec<Upgrade>,
}

/// Has every bot play `runs` seeds from `first_seed` up, and calls `tick` as each seed is done.
pub(crate) fn measure(first_seed: u64, runs: u32, tick: impl Fn() + Sync) -> Vec<Report> {
    let seeds = (0..runs).into_par_iter().map(|index| first_seed.wrapping_add(index.into()));
    let by_seed = seeds.map(|seed| play(Bot::ALL, seed)).inspect(|_| tick());
    let outcomes: Vec<_> = by_seed.flatten().collect();
    Bot::ALL.iter().map(|&bot| Report::of(bot, &outcomes)).collect()
}

/// The bots go down floor by floor together, so that each floor's tables are solved only once.
fn play(bots: &[Bot], seed: u64) -> Vec<Outcome> {
    let start =
        |&bot| Attempt { bot, game: Game::start_run(seed), whim: dice(seed, Stream::Lab, 0) };
    let mut attempts: Vec<_> = bots.iter().map(start).collect();
    let mut outcomes = Vec::new();
    while let Some(tables) = attempts.first().map(|first| first.game.world().tables.clone()) {
        attempts.retain_mut(|attempt| {
            attempt.game =
                Game::new(World { tables: tables.clone(), ..attempt.game.world().clone() });
            attempt.play_floor().map(|outcome| outcomes.push(outcome)).is_none()
        });
    }
    outcomes
}

struct Attempt {
    bot: Bot,
    game: Game,
    whim: Dice,
}

impl Attempt {
    /// Returns the outcome if the run ends on this floor.
    fn play_floor(&mut self) -> Option<Outcome> {
        let mut belief = Belief::default();
        let mut quest = Quest::new(self.game.world(), self.bot.plans());
        for _ in 0..COMMAND_LIMIT {
            let world = belief.of(self.game.world());
            if world.status != Status::Playing {
                break;
            } else if !run_of(&world).offer.is_empty() {
                self.choose_upgrade(&world);
                return None;
            }
            let command = self.bot.command(&world, quest.goal(&world, run_of(&world)));
            // A dash can be refused by a corner that the bot has not seen.
            _ = self.game.play(command).or_else(|_| self.game.play(Command::Wait));
        }
        let (world, run) = (self.game.world(), run_of(self.game.world()));
        let (depth, upgrades) = (run.depth, run.upgrades.clone());
        Some(Outcome { bot: self.bot, status: world.status, depth, turns: world.turn, upgrades })
    }

    /// Short of dire need it picks at random, so that the upgrades can be compared.
    fn choose_upgrade(&mut self, world: &World) {
        let offer = &run_of(world).offer;
        let fancy = self.whim.random_range(0..offer.len());
        let need = offer.iter().position(|&it| it == Upgrade::Mend && world.player.hearts == 1);
        self.game.play(Command::Choose(need.unwrap_or(fancy))).expect("it is on offer");
    }
}

fn run_of(world: &World) -> &Run {
    world.run().expect("the bots play only runs")
}
