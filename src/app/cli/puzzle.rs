//! `quarry puzzle`.

use std::io::Write;

use super::Outcome;
use super::flags::{ViewFlags, one_of};
use super::play::show;
use crate::app::store::seeds;
use crate::app::tui::Opening;
use crate::game::Options;
use crate::game::proof::puzzle::{Grade, PuzzleId};
use crate::map::write;

/// Play a generated puzzle
///
/// Each is proved to be won in its par, and needs every flip that it allows. A seed and a grade give
/// the same puzzle on any machine.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The puzzle with this seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Today's puzzle, whose seed is the UTC date
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// How hard it is
    #[arg(long, ignore_case = true, value_parser = one_of::<Grade>(), default_value_t = Grade::DAILY)]
    grade: Grade,
    /// Print it as a typed map, in place of playing it
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    view: ViewFlags,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let seed = self.seed.unwrap_or_else(if self.daily { seeds::daily } else { seeds::fresh });
        let puzzle = PuzzleId { grade: self.grade, seed };
        if self.print {
            return Ok(write!(out, "{}", write::typed(&puzzle.generate()))?);
        }
        show(Opening::Puzzle(puzzle), Options::default(), self.view)
    }
}
