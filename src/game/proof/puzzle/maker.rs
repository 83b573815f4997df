//! The climb from a random room to a puzzle.

use rand::RngExt;

use super::candidate::Candidate;
use super::room::Room;
use super::shortfall::{Judged, Shortfall};
use super::{Grade, interest};
use crate::chance::Dice;

/// A room is given up after this many changes that have brought it no nearer to the grade.
const PATIENCE: u32 = 40;
/// Small changes seldom give a room a trick, so one that lacks it is not worked on.
const MOST_TEDIUM_AT_FIRST: u32 = 3;
/// So that no seed takes long, a puzzle may fall short of its standard by one point for each time
/// that its maker has tried this many rooms.
const ROOMS_PER_POINT: u32 = 150;
/// The random changes that are drawn in looking for one that has not been tried.
const DRAWS_PER_CHANGE: usize = 10;

pub(super) struct Maker {
    grade: Grade,
    dice: Dice,
    rooms_tried: u32,
    /// The best room that was given up.
    nearest_miss: Option<Judged>,
}

impl Maker {
    pub fn new(grade: Grade, dice: Dice) -> Self {
        Self { grade, dice, rooms_tried: 0, nearest_miss: None }
    }

    pub fn make(mut self) -> Candidate {
        loop {
            if let Some(puzzle) = self.attempt() {
                return puzzle;
            }
        }
    }

    fn attempt(&mut self) -> Option<Candidate> {
        let mut best = self.begin()?;
        let mut stale = 0;
        let mut tried = vec![best.candidate.room.clone()];
        let mut is_stripped = false;
        while stale < PATIENCE {
            if best.shortfall <= Shortfall::Whole(self.allowed_points()) {
                if is_stripped {
                    return Some(best.candidate);
                }
                best = self.judge(best.candidate.stripped()?, Shortfall::ANY)?;
                is_stripped = true;
                continue;
            }
            stale += 1;
            let Some(room) = self.change(&best, &mut tried) else { continue };
            let Some(changed) = self.try_room(room, best.candidate.flips) else { continue };
            let Some(changed) = self.judge(changed, best.shortfall) else { continue };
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

    /// A new room that has promise or, once the standard has given way to it, the nearest miss.
    fn begin(&mut self) -> Option<Judged> {
        let allowed = Shortfall::Whole(self.allowed_points());
        if let Some(miss) = self.nearest_miss.take_if(|it| it.shortfall <= allowed) {
            return Some(miss);
        }
        let flips = if self.grade > Grade::Easy && self.dice.random_ratio(1, 5) { 2 } else { 1 };
        let room = Room::draw(self.grade, &mut self.dice)?;
        let candidate = self.try_room(room, flips)?;
        if interest::tedium(&candidate.start, &candidate.win.line) > MOST_TEDIUM_AT_FIRST {
            return None;
        }
        self.judge(candidate, Shortfall::ANY)
    }

    fn allowed_points(&self) -> u32 {
        self.rooms_tried / ROOMS_PER_POINT
    }

    fn judge(&self, candidate: Candidate, most: Shortfall) -> Option<Judged> {
        // The standard may well give way by one more point before the tries are right.
        Judged::of(candidate, self.grade, self.allowed_points() + 1, most)
    }

    /// A change that has not been tried. One that leaves the win as it is can mend only the tries,
    /// and that is far quicker to tell than to solve the room.
    fn change(&mut self, best: &Judged, tried: &mut Vec<Room>) -> Option<Room> {
        let Judged { candidate, has_wrong_tries, .. } = best;
        for _ in 0..DRAWS_PER_CHANGE {
            let Some(room) = candidate.room.changed(self.grade, &mut self.dice) else { continue };
            if !tried.contains(&room) {
                tried.push(room.clone());
                if (*has_wrong_tries && candidate.would_keep(&room)) || !candidate.wins_in(&room) {
                    return Some(room);
                }
            }
        }
        None
    }

    fn try_room(&mut self, room: Room, flips: u32) -> Option<Candidate> {
        self.rooms_tried += 1;
        Candidate::of(room, flips, self.grade)
    }
}
