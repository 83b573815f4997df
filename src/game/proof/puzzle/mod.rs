//! Endless puzzles. A random [`room`] is changed a tile at a time, keeping each change that brings
//! its [`interest`], and the tries that [`fallible`](super::fallible) players need, no further from the grade.
//! Then it is stripped of whatever does nothing.
//!
//! Every choice comes from the seed and every limit is a count, so a seed is the same puzzle anywhere.

mod candidate;
mod grade;
mod interest;
mod maker;
mod room;
mod shortfall;

pub(crate) use grade::Grade;

use crate::chance::{Stream, dice};
use crate::map::{Draft, Header};
use crate::text::capitalised;
use candidate::Candidate;
use maker::Maker;
use room::Room;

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
        let Candidate { room, flips, win, .. } = Maker::new(self.grade, dice).make();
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
