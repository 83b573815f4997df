//! How far a room is from the standard of its grade, in points.

use std::ops::RangeInclusive;

use super::candidate::Candidate;
use super::{Grade, interest};
use crate::game::proof::{Budget, fallible};

const POINTS_PER_TURN: u32 = 2;
/// For twice or half the tries that are wanted.
const POINTS_PER_DOUBLING: u32 = 6;
const POINTS_PER_MISSING_MONSTER: u32 = 12;
const LEAST_MONSTERS: usize = 2;
/// The moves that the fallible players may try out in a room, between them.
const PANEL_WORK: u64 = 12_000;

/// The less is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortfall {
    /// The fallible players have tried the room.
    Whole(u32),
    /// The win alone is too far short for that to be worth their time.
    OfTheWin(u32),
}

pub(super) struct Judged {
    pub candidate: Candidate,
    pub shortfall: Shortfall,
    /// Whether the room is known to take too few tries, or too many.
    pub has_wrong_tries: bool,
}

impl Judged {
    /// `None` if the room is further short than `most`, or that cannot be told. The fallible players
    /// cost more than all else, so they get only a room whose win is within `promising` points.
    pub fn of(candidate: Candidate, grade: Grade, promising: u32, most: Shortfall) -> Option<Self> {
        let standard = grade.standard();
        let Candidate { start, win, room, .. } = &candidate;
        let lacking = LEAST_MONSTERS.saturating_sub(room.monsters()) as u32;
        let for_the_win = POINTS_PER_MISSING_MONSTER * lacking
            + POINTS_PER_TURN * win.turns.abs_diff(nearest(&standard.par, win.turns))
            + interest::tedium(start, &win.line);
        let (shortfall, has_wrong_tries) = if for_the_win > promising {
            (Shortfall::OfTheWin(for_the_win), false)
        } else if Shortfall::Whole(for_the_win) > most {
            return None;
        } else {
            let tries = fallible::tries(start, win.turns, &mut Budget::of(PANEL_WORK))?;
            let wanted = nearest(&standard.tries, tries);
            let for_tries =
                (POINTS_PER_DOUBLING * tries.abs_diff(wanted)).div_ceil(tries.min(wanted));
            (Shortfall::Whole(for_the_win + for_tries), tries != wanted)
        };
        (shortfall <= most).then_some(Self { candidate, shortfall, has_wrong_tries })
    }
}

impl Shortfall {
    pub const ANY: Self = Self::OfTheWin(u32::MAX);
}

fn nearest(wanted: &RangeInclusive<u32>, got: u32) -> u32 {
    got.clamp(*wanted.start(), *wanted.end())
}
