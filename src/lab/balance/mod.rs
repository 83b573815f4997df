//! Bots that play whole runs, to measure whether the run rewards thought.

mod bots;
mod planner;
mod quest;
mod report;
#[cfg(test)]
mod tests;
mod worth;

use rand::RngExt;
use rayon::prelude::*;

pub(crate) use bots::Bot;
use quest::Quest;
pub(crate) use report::Report;

use crate::chance::{Dice, Stream, dice};
use crate::game::{Belief, Command, Game, State, Status};
use crate::pursuit::Mind;
use crate::run::{CLASSIC, Run, Upgrade};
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

/// Copies of one game share its floors, so that each floor's tables are solved only once.
fn play(bots: &[Bot], seed: u64) -> Vec<Outcome> {
    let game = Game::start_run(&CLASSIC, seed);
    let start = |&bot| Attempt { bot, game: game.clone(), whim: dice(seed, Stream::Lab, 0) };
    let (mut attempts, mut outcomes): (Vec<_>, _) = (bots.iter().map(start).collect(), Vec::new());
    // They go down together, so that a floor is freed when the last of them leaves it.
    drop(game);
    while !attempts.is_empty() {
        attempts.retain_mut(|attempt| {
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
        let mut quest = Quest::new(&self.game.state().world, self.bot.plans());
        for _ in 0..COMMAND_LIMIT {
            let state = believed(&mut belief, self.game.state());
            if state.world.status != Status::Playing {
                break;
            } else if state.is_floor_over() {
                self.choose_upgrade(&state);
                return None;
            }
            let command = self.bot.command(&state, quest.goal(&state.world, run_of(&state)));
            // A dash can be refused by a corner that the bot has not seen.
            _ = self.game.play(command).or_else(|_| self.game.play(Command::Wait));
        }
        let (world, run) = (&self.game.state().world, run_of(self.game.state()));
        let (depth, upgrades) = (run.depth, run.upgrades.clone());
        Some(Outcome { bot: self.bot, status: world.status, depth, turns: world.turn, upgrades })
    }

    /// Short of dire need it picks at random, so that the upgrades can be compared.
    fn choose_upgrade(&mut self, state: &State) {
        let offer = &run_of(state).offer;
        let fancy = self.whim.random_range(0..offer.len());
        let need =
            offer.iter().position(|&it| it == Upgrade::Mend && state.world.player.hearts == 1);
        self.game.play(Command::Choose(need.unwrap_or(fancy))).expect("it is on offer");
    }
}

/// All that a bot is given. Its monsters think with the `field` mind, which a player could work
/// out, and not with the tables that the real ones have.
fn believed(belief: &mut Belief, truth: &State) -> State {
    let mut world = belief.of(&truth.world).world;
    for id in world.monsters.select(|_| true) {
        world.monsters[id].mind = world.own_mind(&world.monsters[id]).min(Some(Mind::Field));
    }
    world.mind = Some(Mind::Field);
    State { world, run: truth.run.clone().map(|run| Run { seed: 0, ..run }) }
}

fn run_of(state: &State) -> &Run {
    state.run.as_ref().expect("the bots play only runs")
}
