//! Bots that play whole hunts, to measure whether the hunt rewards thought.

mod bots;
mod knowledge;
mod notes;
mod objective;
mod planner;
mod played_hunt;
mod quest;
mod report;
mod routine;
mod shopping;
mod tasks;
#[cfg(test)]
mod tests;
mod worth;

use rand::RngExt;
use rayon::prelude::*;

pub(crate) use bots::Bot;
use knowledge::{believed, hunt_of};
use notes::FloorNotes;
use played_hunt::{PlayedHunt, Visit};
use quest::Quest;
pub(crate) use report::{Report, Visits};

use crate::chance::{Dice, Stream, dice};
use crate::game::hunt::{FLOORS, Terms};
use crate::game::rules::TaskProgress;
use crate::game::{Belief, Command, Event, Game, State};
use crate::pursuit::DistanceField;

/// A hunt is reported as unfinished after this many commands on one floor.
const COMMAND_LIMIT: usize = 2000;
/// An awake chaser within this many steps makes a turn tense, as a marked tile does.
const TENSE_STEPS: u32 = 3;

/// Has each bot play `runs` seeds from `first_seed` up, and calls `tick` as each seed is done.
pub(crate) fn measure(
    terms: Terms,
    bots: &[Bot],
    first_seed: u64,
    runs: u32,
    tick: impl Fn() + Sync,
) -> Vec<Report> {
    let seeds = (0..runs).into_par_iter().map(|index| first_seed.wrapping_add(index.into()));
    let by_seed = seeds.map(|seed| {
        let played = play(terms, bots, seed);
        tick();
        played
    });
    let played_hunts: Vec<_> = by_seed.flatten().collect();
    bots.iter().map(|&bot| Report::of(bot, FLOORS, &played_hunts)).collect()
}

/// Copies of one game share its floors, so that each floor's tables are solved only once.
fn play(terms: Terms, bots: &[Bot], seed: u64) -> Vec<PlayedHunt> {
    let game = Game::start_hunt(terms, seed).patient();
    let mut attempts: Vec<_> =
        bots.iter().map(|&bot| Attempt::new(bot, game.clone(), seed)).collect();
    let mut played_hunts = Vec::new();
    // They go down together, so that a floor is freed when the last of them leaves it.
    drop(game);
    while !attempts.is_empty() {
        attempts.retain_mut(|attempt| {
            let ending = attempt.play_floor(&mut |_| {});
            let goes_on = ending.is_none();
            played_hunts.extend(ending);
            goes_on
        });
    }
    played_hunts
}

/// Every command of the planner's in one hunt.
#[cfg(feature = "bench")]
pub(crate) fn planned_line(terms: Terms, seed: u64) -> Vec<Command> {
    let mut attempt = Attempt::new(Bot::Planner, Game::start_hunt(terms, seed).patient(), seed);
    let mut line = Vec::new();
    while attempt.play_floor(&mut |command| line.push(command)).is_none() {}
    line
}

struct Attempt {
    bot: Bot,
    game: Game,
    whim: Dice,
    floors: Vec<Visit>,
}

impl Attempt {
    fn new(bot: Bot, game: Game, seed: u64) -> Self {
        Self { bot, game, whim: dice(seed, Stream::Lab, 0), floors: Vec::new() }
    }

    /// Hands each command to `note`, and returns the outcome if the hunt ends on this floor.
    fn play_floor(&mut self, note: &mut dyn FnMut(Command)) -> Option<PlayedHunt> {
        let mut belief = Belief::default();
        let mut notes = FloorNotes::default();
        let mut visit = Visit::default();
        let mut quest =
            Quest::new(self.game.state(), self.bot.means().machines, self.whim.random_range(0..2));
        for _ in 0..COMMAND_LIMIT {
            if self.game.state().is_floor_over() {
                break;
            }
            let state = believed(&mut belief, self.game.state());
            let scene = self.game.scene();
            let goal = quest.goal(&state, &mut notes);
            let command = if quest.gives_up(&state) {
                Command::GiveUp
            } else {
                self.bot.command(&state, &scene, goal, &mut notes)
            };
            let before = hunt_of(self.game.state()).catches;
            let is_tense = !scene.marks.is_empty() || is_chased(self.game.state());
            // A dash can be refused by a corner that the bot has not seen.
            let command =
                if self.game.refusal(command).is_none() { command } else { Command::Wait };
            note(command);
            let events = self.game.play(command);
            for event in events.iter().flatten() {
                if let Event::Bounty { kills, .. } = event {
                    visit.kills += kills;
                }
                visit.took_the_chest |= *event == Event::ChestOpened;
            }
            visit.catches += hunt_of(self.game.state()).catches - before;
            let world = &self.game.state().world;
            if hunt_of(self.game.state()).wardens.count > 0 {
                notes.tread(world.player().at);
            }
            visit.turns += world.turn() - scene.turn;
            visit.tense_turns += (world.turn() - scene.turn) * u32::from(is_tense);
            visit.hearts_lost += scene.player.hearts.saturating_sub(world.player().hearts);
        }
        let world = &self.game.state().world;
        let hunt = hunt_of(self.game.state());
        let task = world.goal().task().map(|task| (task.kind, task.progress == TaskProgress::Done));
        self.floors.push(Visit {
            saw_warden: hunt.wardens.count > 0,
            place: Some(hunt.place),
            is_fatal: world.player().hearts == 0,
            task,
            ..visit
        });
        if hunt.offer.is_empty() {
            let upgrades = hunt.kit.upgrades.clone();
            let floors = std::mem::take(&mut self.floors);
            return Some(PlayedHunt {
                bot: self.bot,
                status: world.status(),
                turns: world.turn(),
                upgrades,
                route: hunt.route,
                floors,
            });
        }
        while self.game.state().is_floor_over() {
            let choice = shopping::choice(self.game.state(), self.bot.favourites(), &mut self.whim);
            note(Command::Choose(choice));
            self.game.play(Command::Choose(choice)).expect("it is on offer");
        }
        None
    }
}

fn is_chased(State { world, .. }: &State) -> bool {
    let distance = DistanceField::measured(world.floor().clone(), &[world.player().at]);
    world.monsters().all().any(|it| it.is_coming() && distance.height(it.at) <= TENSE_STEPS)
}
