//! Every mind against every other, in the duel, judged against the exact table.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::chance::{Purpose, dice};
use crate::grid::Pos;
use crate::map::floor_of;
use crate::map::generate::{Family, generate};
use crate::pursuit::{Atlas, Matchup, Mind, Minds, Moment, Table, Trail};
use crate::text::{Named, named_enum};

/// A chase is given up after this many turns, or four times the optimum if that is more.
const PATIENCE: u32 = 200;
/// On a huge map, starts are drawn from the tiles nearest to the player's.
const START_TILES: usize = 4000;

named_enum! {
    pub(crate) enum Contest {
        /// One pursuer at the evader's speed.
        Even = "even",
        /// One pursuer with three steps to the evader's two.
        Fast = "fast",
        Pair = "pair",
    }
}

impl Contest {
    fn matchup(self) -> Matchup {
        match self {
            Self::Even => Matchup::Even,
            Self::Fast => Matchup::FastPursuer,
            Self::Pair => Matchup::Pair,
        }
    }
}

/// A floor, and a tile of the region that is played on.
pub(crate) type Ground = (Arc<Atlas>, Pos);

/// Generated floors of one family, each small enough for every table.
pub(crate) fn family_grounds(family: Family, seed: u64, count: usize) -> Vec<Ground> {
    let mut dice = dice(seed, Purpose::Floor, family as u64);
    let floors = std::iter::repeat_with(|| floor_of(&generate(family, 29, 19, &mut dice)));
    let small = floors.filter(|floor| floor.tiles().count() <= Matchup::Pair.tile_limit());
    small
        .filter_map(|floor| floor.largest_region().map(|at| (Atlas::new(floor, at), at)))
        .take(count)
        .collect()
}

/// The games between two minds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// Starts from which capture can be forced, or for which there is no table.
    pub games: u32,
    pub captures: u32,
    /// Summed over the captures.
    pub turns: u32,
    /// The exact values of the same games; 0 without a table.
    pub optimum: u32,
    /// Starts from which a perfect evader gets away.
    pub escapable: u32,
    pub escapes: u32,
}

impl Tally {
    fn add(&mut self, value: Option<u32>, caught_in: Option<u32>) {
        if value == Some(Table::NEVER) {
            self.escapable += 1;
            self.escapes += u32::from(caught_in.is_none());
            return;
        }
        self.games += 1;
        if let Some(turns) = caught_in {
            self.captures += 1;
            self.turns += turns;
            self.optimum += value.unwrap_or(0);
        }
    }

    pub fn capture_rate(&self) -> Option<f64> {
        ratio(self.captures, self.games)
    }

    pub fn mean_turns(&self) -> Option<f64> {
        ratio(self.turns, self.captures)
    }

    /// Over 1 where the pursuers are slow, and under 1 where the evader is.
    pub fn share_of_optimum(&self) -> Option<f64> {
        ratio(self.turns, self.optimum)
    }

    pub fn escape_rate(&self) -> Option<f64> {
        ratio(self.escapes, self.escapable)
    }
}

fn ratio(part: u32, whole: u32) -> Option<f64> {
    (whole > 0).then(|| f64::from(part) / f64::from(whole))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pairing {
    pub contest: Contest,
    pub chaser: Mind,
    pub evader: Mind,
}

impl Pairing {
    pub fn all() -> Vec<Self> {
        let minds = || Mind::ALL.iter().copied();
        let of = |&contest| {
            minds()
                .flat_map(move |chaser| minds().map(move |evader| Self { contest, chaser, evader }))
        };
        Contest::ALL.iter().flat_map(of).collect()
    }
}

/// Plays each pairing from the same seeded starts on each ground. `done` is called for each start.
pub(crate) fn play(
    grounds: &[Ground],
    pairings: &[Pairing],
    starts: u64,
    seed: u64,
    done: impl Fn() + Sync,
) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); pairings.len()];
    for (index, (atlas, centre)) in (0..).zip(grounds) {
        let floor = atlas.floor();
        let tiles: Vec<_> =
            floor.explore(*centre, &mut floor.no_tiles()).take(START_TILES).collect();
        let bouts = |minds: &mut Minds, start| {
            let mut dice = dice(seed, Purpose::Lab, index * starts + start);
            let places: Vec<_> = tiles.sample(&mut dice, 3).copied().collect();
            let results: Vec<_> =
                pairings.iter().map(|&it| bout(atlas, minds, it, &places)).collect();
            done();
            results
        };
        let results: Vec<_> =
            (0..starts).into_par_iter().map_init(|| Minds::new(atlas.clone()), bouts).collect();
        for (tally, result) in results.iter().flat_map(|results| results.iter().enumerate()) {
            result.iter().for_each(|&(value, caught_in)| tallies[tally].add(value, caught_in));
        }
    }
    tallies
}

/// The exact value if there is a table, and the turn of the capture if there is one. `None` if
/// there are too few `places` for the evader and its pursuers.
fn bout(
    atlas: &Atlas,
    minds: &mut Minds,
    pairing: Pairing,
    places: &[Pos],
) -> Option<(Option<u32>, Option<u32>)> {
    let matchup = pairing.contest.matchup();
    let (mut evader, mut pack) = (*places.first()?, places.get(1..=matchup.pursuers())?.to_vec());
    let value = atlas.table(matchup).map(|table| table.value(0, &pack, evader));
    let limit = value.filter(|&it| it != Table::NEVER).map_or(PATIENCE, |it| PATIENCE.max(4 * it));
    let (order, mut trail, mut turns, mut idle) = (matchup.order(), Trail::default(), 0, false);
    for phase in (0..order.phases()).cycle() {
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
    Some((value, pack.contains(&evader).then_some(turns)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(family: Family, contest: Contest, chaser: Mind, evader: Mind) -> Tally {
        play(&family_grounds(family, 9, 1), &[Pairing { contest, chaser, evader }], 16, 9, || ())[0]
    }

    #[test]
    fn perfect_play_takes_exactly_the_optimum() {
        for &contest in Contest::ALL {
            let tally = tally(Family::Rooms, contest, Mind::Perfect, Mind::Perfect);
            assert_eq!(tally.games + tally.escapable, 16);
            assert_eq!(
                (tally.captures, tally.turns, tally.escapes),
                (tally.games, tally.optimum, tally.escapable)
            );
        }
    }

    #[test]
    fn a_cunning_pair_is_near_perfect_in_a_pillar_hall() {
        let tally = tally(Family::Pillars, Contest::Pair, Mind::Cunning, Mind::Perfect);
        assert!(
            tally.capture_rate() >= Some(0.95) && tally.share_of_optimum() <= Some(1.3),
            "{tally:?}"
        );
    }

    #[test]
    fn a_cunning_evader_is_near_perfect_in_a_cave() {
        let tally = tally(Family::Caves, Contest::Fast, Mind::Perfect, Mind::Cunning);
        assert!(tally.share_of_optimum() >= Some(0.95), "{tally:?}");
    }
}
