//! Endless puzzles. A random [`room`] is changed a tile at a time, keeping each change that brings
//! its [`difficulty`] no further from the grade. Then it is stripped of whatever does nothing.
//!
//! Every choice comes from the seed and every limit is a count, so a seed is the same puzzle anywhere.

mod candidate;
mod difficulty;
mod room;

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::chance::{Dice, Stream, dice};
use crate::map::{Draft, Header};
use crate::text::capitalised;
use candidate::Candidate;
use room::Room;

/// A room is given up after this many changes that have brought it no nearer to the grade.
const PATIENCE: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

/// What a puzzle must have to be of a grade. See [`difficulty`] for the traps and the only moves.
struct Standard {
    par: RangeInclusive<u32>,
    traps: RangeInclusive<u32>,
    only_moves: RangeInclusive<u32>,
    least_monsters: usize,
}

impl Grade {
    /// Of the day's puzzle, unless another is asked for.
    pub const DAILY: Self = Self::Medium;

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Easy => "a trap or two, and plain beasts",
            Self::Medium => "several tempting moves lose",
            Self::Hard => "one narrow way, with many traps",
        }
    }

    fn standard(self) -> Standard {
        let any = u32::MAX;
        match self {
            Self::Easy => {
                Standard { par: 7..=11, traps: 1..=2, only_moves: 0..=4, least_monsters: 1 }
            }
            Self::Medium => {
                Standard { par: 9..=14, traps: 3..=4, only_moves: 2..=any, least_monsters: 2 }
            }
            Self::Hard => {
                Standard { par: 12..=22, traps: 5..=any, only_moves: 4..=any, least_monsters: 2 }
            }
        }
    }
}

/// All that it takes to make a puzzle again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleId {
    pub grade: Grade,
    pub seed: u64,
}

impl PuzzleId {
    /// "hard/7".
    pub fn name(self) -> String {
        format!("{}/{}", self.grade, self.seed)
    }

    /// The command that plays it.
    pub fn command(self) -> String {
        format!("quarry puzzle --grade {} --seed {}", self.grade, self.seed)
    }

    pub fn generate(self) -> Draft {
        let dice = &mut dice(self.seed, Stream::Puzzle, self.grade as u64);
        let mut tries = std::iter::repeat_with(|| attempt(self.grade, dice));
        let Candidate { room, flips, win } =
            tries.find_map(|found| found).expect("the tries never end");
        let name = capitalised(&format!("{} puzzle {}", self.grade, self.seed));
        let hint = match flips {
            1 => "You have one heart, and will need your one flip: Tab, or a bolt.",
            _ => "You have one heart, and will need both flips: Tab, or a bolt.",
        };
        let header = Header {
            name: Some(name),
            hint: Some(hint.into()),
            par: Some(win.turns),
            ..Room::header(flips)
        };
        Draft { header, tiles: room.cropped() }
    }
}

fn attempt(grade: Grade, dice: &mut Dice) -> Option<Candidate> {
    let (standard, flips) =
        (grade.standard(), if grade > Grade::Easy && dice.random_ratio(1, 3) { 2 } else { 1 });
    let mut best = Candidate::of(Room::draw(grade, dice)?, flips)?.stripped(false)?;
    let (mut shortfall, mut stale) = (standard.shortfall(&best, u32::MAX)?, 0);
    while stale < PATIENCE {
        stale += 1;
        if shortfall == 0 {
            best = best.stripped(true)?;
            shortfall = standard.shortfall(&best, u32::MAX)?;
            if shortfall == 0 {
                return Some(best);
            }
        }
        let Some(changed) =
            best.room.changed(grade, dice).and_then(|room| Candidate::of(room, flips))
        else {
            continue;
        };
        let Some(left) = standard.shortfall(&changed, shortfall) else { continue };
        stale = if left < shortfall { stale / 2 } else { stale };
        (best, shortfall) = (changed, left);
    }
    None
}

impl Standard {
    /// How far a room is from the standard. `None` if that is more than `most`, or cannot be told.
    /// The cheap measures come first, so that most rooms never get the dear ones.
    fn shortfall(&self, candidate: &Candidate, most: u32) -> Option<u32> {
        let miss = |wanted: &RangeInclusive<u32>, got: u32| {
            got.abs_diff(got.clamp(*wanted.start(), *wanted.end()))
        };
        let within = |shortfall: u32| (shortfall <= most).then_some(shortfall);
        let (start, line) = (candidate.room.start(candidate.flips)?, &candidate.win.line);
        let lacking = self.least_monsters.saturating_sub(candidate.room.monsters()) as u32;
        let rough = within(4 * lacking + 2 * miss(&self.par, candidate.win.turns))?;
        let with_traps = within(rough + 2 * miss(&self.traps, difficulty::traps(&start, line)?))?;
        if with_traps > 0 {
            return within(with_traps + self.only_moves.start());
        }
        within(miss(&self.only_moves, difficulty::only_moves(&start, line)?))
    }
}
