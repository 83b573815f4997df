//! Every mind against every other, in the duel, judged against the exact table.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::tally::{Bout, Tally};
use crate::chance::{Stream, dice};
use crate::grid::{Floor, Pos};
use crate::map::floor_of;
use crate::map::generate::{Family, generate};
use crate::pursuit::{DuelTables, Matchup, Mind, Minds, Moment, Table, Trail};

/// A chase is given up after this many turns, or four times the optimum if that is more.
const PATIENCE: u32 = 200;
/// Most generated floors of this size are small enough for a pair's table.
const FLOOR_SIZE: (i32, i32) = (29, 19);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize, serde::Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Contest {
    /// One pursuer at the evader's speed.
    Even,
    /// One pursuer with three steps to the evader's two.
    Fast,
    /// Two pursuers at the evader's speed.
    Pair,
}

impl Contest {
    pub fn matchup(self) -> Matchup {
        match self {
            Self::Even => Matchup::Even,
            Self::Fast => Matchup::FastPursuer,
            Self::Pair => Matchup::Pair,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Pairing {
    pub contest: Contest,
    pub chaser: Mind,
    pub evader: Mind,
}

/// One connected piece of floor to play on.
pub(crate) struct Ground {
    floor: Arc<Floor>,
    tiles: Vec<Pos>,
    /// Whether the map goes on beyond these tiles.
    pub is_cropped: bool,
}

impl Ground {
    /// The tiles nearest to `start`, up to `limit` of them, with wall beyond.
    pub fn around(floor: &Floor, start: Pos, limit: usize) -> Self {
        let mut seen = floor.no_tiles();
        let mut nearest = floor.explore(start, &mut seen);
        let floor = floor.keeping(nearest.by_ref().take(limit));
        let tiles = floor.explore(start, &mut floor.no_tiles()).collect();
        Self { floor: Arc::new(floor), tiles, is_cropped: nearest.next().is_some() }
    }

    /// The endless floors of a family that are small enough for every table.
    pub fn generated(family: Family, seed: u64) -> impl Iterator<Item = Self> {
        let mut dice = dice(seed, Stream::Floor, family as u64);
        let terrain = move || generate(family, FLOOR_SIZE.0, FLOOR_SIZE.1, &mut dice);
        let grounds = std::iter::repeat_with(terrain).map(|terrain| {
            let floor = floor_of(&terrain);
            Self { tiles: floor.tiles().collect(), floor: Arc::new(floor), is_cropped: false }
        });
        grounds.filter(|ground| ground.size() <= Matchup::Pair.tile_limit())
    }

    pub fn size(&self) -> usize {
        self.tiles.len()
    }
}

pub(crate) struct Tournament {
    pub pairings: Vec<Pairing>,
    /// On each ground. Every pairing plays from the same ones.
    pub starts: u64,
    pub seed: u64,
}

impl Tournament {
    /// A tally for each pairing, the same on any number of cores. `done` is called for each start.
    /// A ground of under three tiles has no room for a game, and counts for nothing.
    pub fn play(&self, grounds: &[Ground], done: impl Fn() + Sync) -> Vec<Tally> {
        let play_on = |(index, ground): (usize, &Ground)| {
            let tables = DuelTables::new(ground.floor.clone(), ground.tiles[0]);
            let play_from = |minds: &mut Minds, start| {
                let mut dice = dice(self.seed, Stream::Lab, index as u64 * self.starts + start);
                let places = ground.tiles.sample_array(&mut dice);
                let tally =
                    |&pairing| places.map(|it| Tally::of(bout(&tables, minds, pairing, it)));
                let tallies =
                    self.pairings.iter().map(tally).map(Option::unwrap_or_default).collect();
                done();
                tallies
            };
            let starts = (0..self.starts).into_par_iter();
            self.sum(starts.map_init(|| Minds::new(tables.clone()), play_from))
        };
        self.sum(grounds.par_iter().enumerate().map(play_on))
    }

    fn sum(&self, results: impl ParallelIterator<Item = Vec<Tally>>) -> Vec<Tally> {
        let none = || vec![Tally::default(); self.pairings.len()];
        results.reduce(none, |a, b| a.into_iter().zip(b).map(|(a, b)| a + b).collect())
    }
}

/// One chase, with the evader on the first of `places`.
fn bout(tables: &DuelTables, minds: &mut Minds, pairing: Pairing, places: [Pos; 3]) -> Bout {
    let matchup = pairing.contest.matchup();
    let (mut evader, mut pack) = (places[0], places[1..=matchup.pursuers()].to_vec());
    let value = tables.table(matchup).map(|table| table.value(0, &pack, evader));
    let limit = value.filter(|&it| it != Table::NEVER).map_or(PATIENCE, |it| PATIENCE.max(4 * it));
    let (order, mut trail, mut turns, mut idle) = (matchup.order(), Trail::default(), 0, false);
    let mut seen = BTreeSet::new();
    for phase in (0..order.phases()).cycle() {
        // Minds with no memory that have come full circle will go round for ever.
        if phase == 0 && trail.0.is_empty() && !seen.insert((evader, pack.clone(), idle)) {
            break;
        }
        let moment = Moment { order, phase, free: |_| true };
        if !order.pursuers_move(phase) {
            evader = minds.flee(pairing.evader, evader, &pack, idle, moment);
            continue;
        }
        let moved = minds.hunt(pairing.chaser, &pack, evader, moment, &mut trail);
        (idle, turns) = (moved == pack, turns + 1);
        pack = moved;
        if pack.contains(&evader) || turns == limit {
            break;
        }
    }
    Bout { value, caught_in: pack.contains(&evader).then_some(turns) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Named;

    fn play(ground: Ground, pairings: &[(Contest, Mind, Mind)]) -> Vec<Tally> {
        let pairing = |&(contest, chaser, evader)| Pairing { contest, chaser, evader };
        let pairings = pairings.iter().map(pairing).collect();
        Tournament { pairings, starts: 10, seed: 9 }.play(&[ground], || ())
    }

    /// Part of a generated floor, so that a pair's table is quick to build.
    fn corner_of(family: Family) -> Ground {
        let whole = Ground::generated(family, 9).next().unwrap();
        Ground::around(&whole.floor, whole.tiles[0], 150)
    }

    #[test]
    fn perfect_play_takes_exactly_the_optimum() {
        let pairings = Contest::ALL.iter().map(|&it| (it, Mind::Perfect, Mind::Perfect));
        for tally in play(corner_of(Family::Pillars), &Vec::from_iter(pairings)) {
            assert_eq!(tally.games + tally.escapable, 10);
            assert_eq!(
                (tally.captures, tally.turns, tally.escapes),
                (tally.games, tally.optimum, tally.escapable)
            );
        }
    }

    #[test]
    fn a_cunning_pair_corners_a_prey_that_leads_a_field_pair_round_pillars() {
        let pairings = [Mind::Cunning, Mind::Field].map(|it| (Contest::Pair, it, Mind::Perfect));
        let tallies = play(corner_of(Family::Pillars), &pairings);
        assert_eq!(tallies[0].capture_rate(), Some(1.0));
        assert!(tallies[0].share_of_optimum().unwrap() <= 1.3, "{:?}", tallies[0]);
        assert!(tallies[1].capture_rate().unwrap() < 0.7, "{:?}", tallies[1]);
    }

    #[test]
    fn a_cunning_evader_is_near_perfect_in_a_maze() {
        let maze = Ground::generated(Family::Maze, 9).next().unwrap();
        let pairings = [Contest::Fast, Contest::Even].map(|it| (it, Mind::Perfect, Mind::Cunning));
        let tallies = play(maze, &pairings);
        assert!(tallies[0].share_of_optimum().unwrap() >= 0.95, "{:?}", tallies[0]);
        assert_eq!(tallies[1].escape_rate(), Some(1.0));
    }
}
