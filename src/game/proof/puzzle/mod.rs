//! Endless puzzles. A random [`room`] is changed a tile at a time, keeping each change that brings
//! its [`interest`], and the tries that [`fallible`] players need, no further from the grade.
//! Then it is stripped of whatever does nothing.
//!
//! Every choice comes from the seed and every limit is a count, so a seed is the same puzzle anywhere.

mod candidate;
mod grade;
mod interest;
mod room;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::RngExt;

pub(crate) use grade::Grade;

use super::{Budget, fallible};
use crate::chance::{Dice, Stream, dice};
use crate::map::{Draft, Header};
use crate::text::capitalised;
use candidate::Candidate;
use grade::Standard;
use room::Room;

/// A room is given up after this many changes that have brought it no nearer to the grade.
const PATIENCE: u32 = 40;
/// Small changes seldom give a room a trick, so one that lacks it is not worked on.
const MOST_TEDIUM_AT_FIRST: u32 = 3;
/// So that no seed takes long, a puzzle may fall short of its standard by one point for each time
/// that its maker has tried this many rooms.
const ROOMS_PER_POINT: u32 = 180;
const POINTS_PER_TURN: u32 = 2;
/// For twice or half the tries that are wanted.
const POINTS_PER_DOUBLING: u32 = 4;
const POINTS_PER_MISSING_MONSTER: u32 = 12;
/// The moves that the fallible players may try out in a room, between them.
const PANEL_WORK: u64 = 12_000;
/// The random changes that are drawn in looking for one that has not been tried.
const DRAWS_PER_CHANGE: usize = 10;
const LEAST_MONSTERS: usize = 2;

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
        let Candidate { room, flips, win, .. } = self.race();
        let name = capitalised(&format!("{} puzzle {}", self.grade, self.seed));
        let hint = match flips {
            1 => "One heart, and one flip: Tab, or a bolt. It cannot be won without.",
            _ => "One heart, and two flips: Tab, or a bolt. It cannot be won with one.",
        };
        let header = Header {
            name: Some(name),
            hint: Some(hint.into()),
            par: Some(win.turns),
            ..Room::header(flips)
        };
        Draft { header, tiles: room.cropped() }
    }

    /// Two makers work at once. The winner is the one that needs fewer rooms, and not less time,
    /// so the puzzle does not depend on the machine.
    fn race(self) -> Candidate {
        let fewest_rooms = &AtomicU32::new(u32::MAX);
        let make = |lane: u64| {
            let dice = dice(self.seed, Stream::Puzzle, lane << 8 | self.grade as u64);
            Maker { grade: self.grade, dice, rooms_tried: 0, nearest_miss: None, fewest_rooms }
                .finish()
        };
        let finishers = std::thread::scope(|scope| {
            let second = scope.spawn(|| make(1));
            [make(0), second.join().expect("a maker does not panic")]
        });
        let winner = finishers.into_iter().flatten().min_by_key(|&(rooms, _)| rooms);
        winner.expect("a maker stops only when the other has finished").1
    }
}

struct Maker<'a> {
    grade: Grade,
    dice: Dice,
    rooms_tried: u32,
    /// The best room that was given up, and its shortfall.
    nearest_miss: Option<(u32, Candidate)>,
    /// The fewest rooms that any maker has needed for a puzzle.
    fewest_rooms: &'a AtomicU32,
}

impl Maker<'_> {
    /// A puzzle and the rooms that it took, unless another maker has needed fewer.
    fn finish(mut self) -> Option<(u32, Candidate)> {
        while !self.is_beaten() {
            if let Some(puzzle) = self.attempt() {
                self.fewest_rooms.fetch_min(self.rooms_tried, Ordering::Relaxed);
                return Some((self.rooms_tried, puzzle));
            }
        }
        None
    }

    fn is_beaten(&self) -> bool {
        self.rooms_tried > self.fewest_rooms.load(Ordering::Relaxed)
    }

    /// A new room that has promise or, once the standard has given way to it, the nearest miss.
    fn begin(&mut self) -> Option<Candidate> {
        let allowed = self.allowed_shortfall();
        if let Some((_, miss)) = self.nearest_miss.take_if(|it| it.0 <= allowed) {
            return Some(miss);
        }
        let flips = if self.grade > Grade::Easy && self.dice.random_ratio(1, 5) { 2 } else { 1 };
        let room = Room::draw(self.grade, &mut self.dice)?;
        let has_promise =
            |it: &Candidate| interest::tedium(&it.start, &it.win.line) <= MOST_TEDIUM_AT_FIRST;
        self.try_room(room, flips).filter(has_promise)?.stripped(false)
    }

    fn allowed_shortfall(&self) -> u32 {
        self.rooms_tried / ROOMS_PER_POINT
    }

    fn attempt(&mut self) -> Option<Candidate> {
        let standard = self.grade.standard();
        let mut best = self.begin()?;
        let mut shortfall = standard.shortfall(&best, u32::MAX)?;
        let mut stale = 0;
        let flips = best.flips;
        let mut tried = vec![best.room.clone()];
        while stale < PATIENCE && !self.is_beaten() {
            let allowed = self.allowed_shortfall();
            if shortfall <= allowed {
                best = best.stripped(true)?;
                shortfall = standard.shortfall(&best, u32::MAX)?;
                if shortfall <= allowed {
                    return Some(best);
                }
            }
            stale += 1;
            let changed = std::iter::repeat_with(|| best.room.changed(self.grade, &mut self.dice))
                .take(DRAWS_PER_CHANGE)
                .flatten()
                .find(|room| !tried.contains(room));
            tried.extend(changed.clone());
            let Some(changed) = changed.and_then(|room| self.try_room(room, flips)) else {
                continue;
            };
            let Some(left) = standard.shortfall(&changed, shortfall) else { continue };
            if left < shortfall {
                stale = 0;
            }
            best = changed;
            shortfall = left;
        }
        if self.nearest_miss.as_ref().is_none_or(|it| shortfall < it.0) {
            self.nearest_miss = Some((shortfall, best));
        }
        None
    }

    fn try_room(&mut self, room: Room, flips: u32) -> Option<Candidate> {
        self.rooms_tried += 1;
        Candidate::of(room, flips).ok()
    }
}

impl Standard {
    /// How many points a room is short of the standard. `None` if that is more than `most`, or
    /// cannot be told. The cheap measures come first, so that most rooms never get the dear ones.
    fn shortfall(&self, candidate: &Candidate, most: u32) -> Option<u32> {
        let miss = |wanted: &RangeInclusive<u32>, got: u32| {
            got.abs_diff(got.clamp(*wanted.start(), *wanted.end()))
        };
        let within = |shortfall: u32| (shortfall <= most).then_some(shortfall);
        let Candidate { start, win, .. } = candidate;
        let lacking = LEAST_MONSTERS.saturating_sub(candidate.room.monsters()) as u32;
        let rough = within(
            POINTS_PER_MISSING_MONSTER * lacking + POINTS_PER_TURN * miss(&self.par, win.turns),
        )?;
        let rough = within(rough + interest::tedium(start, &win.line))?;
        let tries = fallible::tries(start, win.turns, &mut Budget::of(PANEL_WORK))?;
        let nearest = tries.clamp(*self.tries.start(), *self.tries.end());
        within(
            rough + (POINTS_PER_DOUBLING * miss(&self.tries, tries)).div_ceil(tries.min(nearest)),
        )
    }
}
