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
const ROOMS_PER_POINT: u32 = 150;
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
        let dice = dice(self.seed, Stream::Puzzle, self.grade as u64);
        let mut maker = Maker { grade: self.grade, dice, rooms_tried: 0, nearest_miss: None };
        let Candidate { room, flips, win, .. } = loop {
            if let Some(puzzle) = maker.attempt() {
                break puzzle;
            }
        };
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
}

struct Maker {
    grade: Grade,
    dice: Dice,
    rooms_tried: u32,
    /// The best room that was given up.
    nearest_miss: Option<Judged>,
}

struct Judged {
    candidate: Candidate,
    shortfall: u32,
    /// Whether it takes as many tries as the grade wants.
    has_right_tries: bool,
}

impl Maker {
    /// A new room that has promise or, once the standard has given way to it, the nearest miss.
    fn begin(&mut self) -> Option<Judged> {
        let allowed = self.allowed_shortfall();
        if let Some(miss) = self.nearest_miss.take_if(|it| it.shortfall <= allowed) {
            return Some(miss);
        }
        let flips = if self.grade > Grade::Easy && self.dice.random_ratio(1, 5) { 2 } else { 1 };
        let room = Room::draw(self.grade, &mut self.dice)?;
        let candidate = self.try_room(room, flips)?;
        if interest::tedium(&candidate.start, &candidate.win.line) > MOST_TEDIUM_AT_FIRST {
            return None;
        }
        self.grade.standard().judge(candidate, u32::MAX)
    }

    fn allowed_shortfall(&self) -> u32 {
        self.rooms_tried / ROOMS_PER_POINT
    }

    fn attempt(&mut self) -> Option<Candidate> {
        let standard = self.grade.standard();
        let mut best = self.begin()?;
        let mut stale = 0;
        let mut tried = vec![best.candidate.room.clone()];
        let mut is_stripped = false;
        while stale < PATIENCE {
            if best.shortfall <= self.allowed_shortfall() {
                if is_stripped {
                    return Some(best.candidate);
                }
                best = standard.judge(best.candidate.stripped()?, u32::MAX)?;
                is_stripped = true;
                continue;
            }
            stale += 1;
            let Some(room) = self.change(&best, &mut tried) else { continue };
            let Some(changed) = self.try_room(room, best.candidate.flips) else { continue };
            let Some(changed) = standard.judge(changed, best.shortfall) else { continue };
            if changed.shortfall < best.shortfall {
                stale = 0;
            }
            best = changed;
            is_stripped = false;
        }
        if self.nearest_miss.as_ref().is_none_or(|it| best.shortfall < it.shortfall) {
            self.nearest_miss = Some(best);
        }
        None
    }

    /// A change that has not been tried. Once the tries are right, only another win can be better,
    /// so it must also spoil the present one, which is far quicker to tell than to solve the room.
    fn change(&mut self, best: &Judged, tried: &mut Vec<Room>) -> Option<Room> {
        for _ in 0..DRAWS_PER_CHANGE {
            let Some(room) = best.candidate.room.changed(self.grade, &mut self.dice) else {
                continue;
            };
            if !tried.contains(&room) {
                tried.push(room.clone());
                if !best.has_right_tries || !best.candidate.wins_in(&room) {
                    return Some(room);
                }
            }
        }
        None
    }

    fn try_room(&mut self, room: Room, flips: u32) -> Option<Candidate> {
        self.rooms_tried += 1;
        Candidate::of(room, flips)
    }
}

impl Standard {
    /// `None` if the room is more than `most` points short of the standard, or that cannot be told.
    /// The cheap measures come first, so that most rooms never get the dear one.
    fn judge(&self, candidate: Candidate, most: u32) -> Option<Judged> {
        let miss = |wanted: &RangeInclusive<u32>, got: u32| {
            got.abs_diff(got.clamp(*wanted.start(), *wanted.end()))
        };
        let Candidate { start, win, room, .. } = &candidate;
        let lacking = LEAST_MONSTERS.saturating_sub(room.monsters()) as u32;
        let rough = POINTS_PER_MISSING_MONSTER * lacking
            + POINTS_PER_TURN * miss(&self.par, win.turns)
            + interest::tedium(start, &win.line);
        if rough > most {
            return None;
        }
        let tries = fallible::tries(start, win.turns, &mut Budget::of(PANEL_WORK))?;
        let nearest = tries.clamp(*self.tries.start(), *self.tries.end());
        let for_tries =
            (POINTS_PER_DOUBLING * miss(&self.tries, tries)).div_ceil(tries.min(nearest));
        let shortfall = rough + for_tries;
        (shortfall <= most).then_some(Judged {
            candidate,
            shortfall,
            has_right_tries: for_tries == 0,
        })
    }
}
