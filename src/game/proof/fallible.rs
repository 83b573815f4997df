//! How a person fares at a puzzle. The stand-in for one looks two or three moves ahead, judges what
//! it sees hastily, and starts again when it is stuck, shunning what it has tried.

use std::collections::HashMap;
use std::ops::Range;

use rand::RngExt;

use super::Budget;
use super::guide::Guide;
use super::key::Key;
use super::mover::{Mover, Position, strides};
use crate::chance::{Dice, Stream, dice};
use crate::game::{Command, State, Status};

/// The moves that each player of the panel looks ahead.
const PANEL: [u32; 10] = [2, 2, 2, 2, 2, 2, 2, 3, 3, 3];
/// One move in this many is made with no look beyond it.
const LAPSES: u32 = 4;
/// A player gives up after this many tries.
const MOST_TRIES: u32 = 30;
/// A try is abandoned when it has gone this many moves over par.
const SPARE_MOVES: u32 = 10;

// In steps of the way to the goal, as the guide counts.
/// The most by which a player misjudges a move.
const HASTE: i64 = 3;
/// What each earlier visit counts against a position.
const STALENESS: i64 = 3;
/// What a chaser counts for, so that the player likes to be rid of one.
const CHASER: i64 = 4;
const WON: i64 = -1_000_000;
const LOST: i64 = 1_000_000;

/// A position that some player has thought of.
struct Spot {
    /// Until its moves have been tried.
    position: Option<Position>,
    work: i64,
    /// Of [`Maze::ways`].
    ways: Range<usize>,
}

/// The puzzle as a graph, which is drawn only as far as anyone looks.
struct Maze<'a> {
    mover: Mover,
    guide: Guide,
    budget: &'a mut Budget,
    spots: Vec<Spot>,
    ways: Vec<usize>,
    /// By the key, the flips that are left and the turns until a shove. Only ever looked up.
    known: HashMap<(Key, Option<u32>, u32), usize>,
}

struct Player {
    foresight: u32,
    dice: Dice,
    /// What it holds against each spot.
    grudges: Vec<i64>,
}

/// The tries that ten players need between them, for each to win once. `None` if the budget runs out.
pub(super) fn tries(start: &State, par: u32, budget: &mut Budget) -> Option<u32> {
    let mut maze = Maze::new(start, budget);
    let mut total = 0;
    for (index, foresight) in (0..).zip(PANEL) {
        let mut player =
            Player { foresight, dice: dice(0, Stream::Lab, index), grudges: Vec::new() };
        let mut tries = 1;
        while tries < MOST_TRIES && !player.wins(&mut maze, par + SPARE_MOVES) {
            tries += 1;
        }
        total += tries;
    }
    (!maze.budget.is_spent()).then_some(total)
}

impl<'a> Maze<'a> {
    const START: usize = 0;

    fn new(start: &State, budget: &'a mut Budget) -> Self {
        let (mover, root) = Mover::start(start);
        let mut maze = Self {
            mover,
            guide: Guide::new(start),
            budget,
            spots: Vec::new(),
            ways: Vec::new(),
            known: HashMap::new(),
        };
        maze.spot_of(root);
        maze
    }

    fn spot_of(&mut self, position: Position) -> usize {
        let world = &position.state.world;
        let player = world.player();
        let key = (self.mover.key(&position), player.charges, world.until(player.shove_turn));
        let new = self.spots.len();
        let spot = *self.known.entry(key).or_insert(new);
        if spot == new {
            let chasers = world.monsters().all().filter(|it| it.is_coming()).count() as i64;
            let work = match world.status() {
                Status::Won => WON,
                _ => (self.guide.work_left(&position, &mut self.mover))
                    .map_or(LOST, |work| work + CHASER * chasers),
            };
            self.spots.push(Spot { position: Some(position), work, ways: 0..0 });
        }
        spot
    }

    /// The moves that are not marked, since nobody takes those.
    fn ways_from(&mut self, spot: usize) -> Range<usize> {
        if let Some(position) = self.spots[spot].position.take().filter(|_| !self.budget.is_spent())
        {
            let first = self.ways.len();
            let world = &position.state.world;
            let bolts = world.monsters().all().map(|it| Command::Fire(it.at));
            for command in strides(world).chain([Command::Wait, Command::Flip]).chain(bolts) {
                if let Some(next) = self.mover.play(&position, command, self.budget) {
                    let next = self.spot_of(next);
                    self.ways.push(next);
                }
            }
            self.spots[spot].ways = first..self.ways.len();
        }
        self.spots[spot].ways.clone()
    }
}

impl Player {
    fn wins(&mut self, maze: &mut Maze, most_moves: u32) -> bool {
        let mut here = Maze::START;
        for _ in 0..most_moves {
            let foresight = if self.dice.random_ratio(1, LAPSES) { 1 } else { self.foresight };
            let mut best = (LOST, here);
            for way in maze.ways_from(here) {
                let next = maze.ways[way];
                let outlook = self.outlook(maze, next, foresight - 1);
                best = best.min((outlook + self.dice.random_range(0..=HASTE), next));
            }
            if best.0 > LOST / 2 {
                self.shun(here, LOST);
                return false;
            }
            here = best.1;
            if maze.spots[here].work == WON {
                return true;
            }
            self.shun(here, STALENESS);
        }
        false
    }

    /// The least work that is left within `moves` of a spot, with a step for each move on the way.
    fn outlook(&self, maze: &mut Maze, spot: usize, moves: u32) -> i64 {
        let work = maze.spots[spot].work;
        let grudge = self.grudges.get(spot).copied().unwrap_or(0);
        if moves == 0 || work == WON || work == LOST {
            return work + grudge;
        }
        let mut best = LOST;
        for way in maze.ways_from(spot) {
            best = best.min(1 + self.outlook(maze, maze.ways[way], moves - 1));
        }
        best + grudge
    }

    fn shun(&mut self, spot: usize, amount: i64) {
        if self.grudges.len() <= spot {
            self.grudges.resize(spot + 1, 0);
        }
        self.grudges[spot] += amount;
    }
}
