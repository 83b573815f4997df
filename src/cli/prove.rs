//! `quarry prove`.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::bot::Line;
use super::flags::{PlayFlags, ReadFlags, ViewFlags};
use super::{Failure, Outcome, play, progress_bar, write_json};
use crate::game::{Game, line_in_words};
use crate::proof::{Budget, Verdict, Win, prove};
use crate::store::replay::Replay;
use crate::text::count;
use crate::tui::Opening;

/// Find whether a map can be won, and a shortest win
///
/// It searches the whole game under the real rules, with bolts, traits and lost hearts. If its budget
/// runs out, it gives the best win that it has found, or says that it does not know.
#[derive(clap::Args)]
pub(super) struct Args {
    /// A file, the name of a bundled map, or - for standard input
    map: PathBuf,
    /// Print {"verdict":...}, with the line as bot commands
    #[arg(long)]
    json: bool,
    /// Watch the win as a replay
    #[arg(long, conflicts_with = "json")]
    play: bool,
    /// How many moves to try. One on a large or crowded map counts for more
    #[arg(long, value_name = "N", default_value_t = Budget::FULL)]
    budget: u64,
    #[command(flatten)]
    flags: PlayFlags,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    view: ViewFlags,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Report {
    Won { turns: u32, shortest: bool, line: Vec<Line> },
    Impossible,
    Unknown,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (map, options) = (self.read.read(&self.map)?.map, self.flags.options());
        let name = self.read.choice_as_played(&self.map).source.name();
        let game = Game::on_map(&map, &name, options).map_err(Failure::data)?;
        let par = map.header.par.filter(|_| !game.is_altered());
        drop(map);
        let verdict = with_progress_bar(&game, self.budget);
        match &verdict {
            _ if self.json => return write_json(out, &Report::of(&verdict)),
            Verdict::Won(win) if self.play => {
                let replay = Replay::of_line(game.patient(), &win.line).map_err(Failure::data)?;
                return play::show(Opening::Replay(Box::new(replay)), options, self.view);
            }
            Verdict::Won(Win { line, turns, is_shortest }) => {
                let proof = if *is_shortest {
                    "and no win is shorter"
                } else {
                    "but there may be a shorter win"
                };
                writeln!(out, "Won in {}, {proof}.", count(*turns, "turn"))?;
                writeln!(out, "{}", textwrap::fill(&line_in_words(line), 80))?;
            }
            Verdict::Impossible => {
                return Ok(writeln!(out, "It cannot be won: every line fails.")?);
            }
            Verdict::Unknown => writeln!(
                out,
                "Unknown: the search ran out of budget or of room before it found a win."
            )?,
        }
        Ok(verdict.fault(par).iter().try_for_each(|fault| writeln!(out, "note: {fault}"))?)
    }
}

fn with_progress_bar(game: &Game, budget: u64) -> Verdict {
    let bar = progress_bar(budget, "{percent}% of the budget");
    let shown = bar.clone();
    let verdict = prove(
        game,
        &mut Budget::of(budget).watched(move |spent| {
            shown.set_position(spent);
            true
        }),
    );
    bar.finish_and_clear();
    verdict
}

impl Report {
    fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Won(Win { line, turns, is_shortest }) => Self::Won {
                turns: *turns,
                shortest: *is_shortest,
                line: line.iter().copied().map(Line::of).collect(),
            },
            Verdict::Impossible => Self::Impossible,
            Verdict::Unknown => Self::Unknown,
        }
    }
}
