//! Every mind against every other, in the duel, judged against the exact table.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::tally::{Bout, Tally};
use crate::chance::{Stream, dice};
use crate::content::Terrain;
use crate::grid::{Floor, Grid, Pos, Tiling};
use crate::map::Map;
use crate::map::generate::{Family, generate};
use crate::pursuit::{Chase, DuelTables, Matchup, Mind, Minds, Table, Trail};

/// A chase is given up after this many turns, or four times the optimum if that is more.
const PATIENCE: u32 = 200;
/// Most generated floors of this size are small enough for a pair's table.
const FLOOR_SIZE: (i32, i32) = (29, 19);
/// Each square makes two triangles, so for those the floors are drawn with half as many.
const TRIANGLES_FLOOR_SIZE: (i32, i32) = (21, 13);
const ON_THE_GROUND: &str = "a bout starts on the ground, and every move is legal";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[derive(serde::Serialize)]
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
        let nearest = floor.nearest(start, limit.saturating_add(1));
        let is_cropped = nearest.len() > limit;
        let floor = floor.keeping(nearest.into_iter().take(limit));
        Self { tiles: floor.nearest(start, limit), floor: Arc::new(floor), is_cropped }
    }

    /// As [`around`](Self::around), on a map that is laid in `tiling`.
    pub fn of_map(map: &Map, tiling: Tiling, limit: usize) -> Self {
        let start = Pos::new(map.start.x * tiles_to_a_square(tiling), map.start.y);
        Self::around(&laid_in(tiling, &map.terrain), start, limit)
    }

    /// The endless floors of a family that are small enough for every table.
    pub fn generated(family: Family, tiling: Tiling, seed: u64) -> impl Iterator<Item = Self> {
        let mut dice = dice(seed, Stream::Floor, family as u64);
        let size = if tiling == Tiling::Triangle { TRIANGLES_FLOOR_SIZE } else { FLOOR_SIZE };
        let terrain = move || generate(family, size.0, size.1, &mut dice);
        let grounds = std::iter::repeat_with(terrain).map(move |terrain| {
            let floor = laid_in(tiling, &terrain);
            Self { tiles: floor.tiles().collect(), floor: Arc::new(floor), is_cropped: false }
        });
        grounds.filter(|ground| ground.size() <= Matchup::Pair.tile_limit())
    }

    pub fn size(&self) -> usize {
        self.tiles.len()
    }
}

/// One triangle has no step north, or else none south, so a passage needs two side by side.
fn tiles_to_a_square(tiling: Tiling) -> i32 {
    if tiling == Tiling::Triangle { 2 } else { 1 }
}

fn laid_in(tiling: Tiling, terrain: &Grid<Terrain>) -> Floor {
    let split = tiles_to_a_square(tiling);
    let is_walkable = |at: Pos| terrain[Pos::new(at.x / split, at.y)].is_walkable();
    Floor::of(tiling, Grid::from_fn(terrain.width() * split, terrain.height(), is_walkable))
}

/// A map, or some floors of one family, on one tiling.
pub(crate) struct Venue {
    pub name: String,
    pub tiling: Tiling,
    pub grounds: Vec<Ground>,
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
            self.sum(starts.map_init(|| Minds::sharing(tables.clone()), play_from))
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
    let mut evader = places[0];
    let mut pack = places[1..=matchup.pursuers()].to_vec();
    let value = tables.table(matchup).map(|table| table.value(0, &pack, evader));
    let limit = value.filter(|&it| it != Table::NEVER).map_or(PATIENCE, |it| PATIENCE.max(4 * it));
    let order = matchup.order();
    let mut trail = Trail::default();
    let mut turns = 0;
    let mut idle = false;
    let mut seen = BTreeSet::new();
    for phase in (0..order.phases()).cycle() {
        // Minds with no memory that have come full circle will go round for ever.
        if phase == 0 && trail.0.is_empty() && !seen.insert((evader, pack.clone(), idle)) {
            break;
        }
        let chase = Chase::new(&pack, evader).in_order(order, phase);
        if !order.pursuers_move(phase) {
            evader = minds.flee(pairing.evader, chase.after_idling(idle)).expect(ON_THE_GROUND);
            continue;
        }
        let moved = minds.hunt(pairing.chaser, chase.along(&mut trail)).expect(ON_THE_GROUND);
        idle = moved == pack;
        turns += 1;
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
        let whole = Ground::generated(family, Tiling::Square, 9).next().unwrap();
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
    fn on_every_tiling_a_floor_stays_whole_and_perfect_play_takes_the_optimum() {
        for &tiling in Tiling::ALL {
            let whole = Ground::generated(Family::Caves, tiling, 9).next().unwrap();
            assert_eq!(whole.floor.nearest(whole.tiles[0], usize::MAX).len(), whole.size());
            let corner = Ground::around(&whole.floor, whole.tiles[0], 90);
            let tally = play(corner, &[(Contest::Pair, Mind::Perfect, Mind::Perfect)])[0];
            assert!(tally.captures > 0 && tally.turns == tally.optimum, "{tiling:?}: {tally:?}");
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
        let maze = Ground::generated(Family::Maze, Tiling::Square, 9).next().unwrap();
        let pairings = [Contest::Fast, Contest::Even].map(|it| (it, Mind::Perfect, Mind::Cunning));
        let tallies = play(maze, &pairings);
        assert!(tallies[0].share_of_optimum().unwrap() >= 0.95, "{:?}", tallies[0]);
        assert_eq!(tallies[1].escape_rate(), Some(1.0));
    }
}
