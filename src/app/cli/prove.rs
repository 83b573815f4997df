//! `quarry prove`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::bot::Line;
use super::flags::{PlayFlags, ReadFlags, ViewFlags};
use super::guess::tell_of_guess;
use super::output::{progress_bar, write_json};
use super::{Failure, Outcome, play};
use crate::app::store::replay::Replay;
use crate::app::tui::Opening;
use crate::game::proof::{Budget, Verdict, Win, prove};
use crate::game::{Game, line_in_words};
use crate::map::read::Reading;
use crate::text::count;

/// Find whether a map can be won, and a shortest win
///
/// It searches the whole game under the real rules, with bolts, traits and lost hearts. If its budget
/// runs out or you press Ctrl-C, it gives the best win that it has found, or says that it does not
/// know. Every map of a pack is proved, unless --level names one.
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
struct Report {
    #[serde(flatten)]
    finding: Finding,
    /// Only in a file of several maps.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
}

#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
enum Finding {
    Won { turns: u32, shortest: bool, line: Vec<Line> },
    Impossible,
    Unknown,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let choice = self.read.choice_as_played(&self.map);
        let file = choice.load()?;
        let levels = file.levels()?;
        let name = choice.source.name();
        let is_interrupted = &Arc::new(AtomicBool::new(false));
        // The screen that plays a win takes the signal for itself.
        if !self.play {
            flag::register_conditional_default(SIGINT, is_interrupted.clone())?;
            flag::register(SIGINT, is_interrupted.clone())?;
        }
        let ending = |outcome| {
            if is_interrupted.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { outcome }
        };
        // One win can be watched at a time.
        if let Some(level) = choice.level.or(self.play.then_some(1)) {
            return ending(self.prove(levels.read(level)?, &name, is_interrupted, out));
        }
        let mut outcome = Ok(());
        for reading in levels.each().take_while(|_| !is_interrupted.load(Ordering::Relaxed)) {
            let proved = match reading {
                Ok(reading) => self.prove(reading, &name, is_interrupted, out),
                Err(error) => Err(error.into()),
            };
            match proved {
                Err(Failure::ClosedPipe) => break,
                Err(failure) => outcome = Err(failure.report_now(out)),
                Ok(()) => out.flush()?,
            }
        }
        ending(outcome)
    }

    fn prove(
        &self,
        reading: Reading,
        name: &str,
        is_interrupted: &Arc<AtomicBool>,
        out: &mut impl Write,
    ) -> Outcome {
        tell_of_guess(&reading);
        let Reading { map, level, levels, .. } = reading;
        let options = self.flags.options();
        let game = Game::on_map(&map, name, options).map_err(Failure::data)?;
        let par = map.header.par.filter(|_| !game.is_altered());
        let level = (levels > 1).then_some(level);
        let heading = match (level, map.header.name) {
            (None, _) => String::new(),
            (Some(level), None) => format!("Level {level}: "),
            (Some(level), Some(name)) => format!("Level {level}, {name}: "),
        };
        let verdict = with_progress_bar(&game, self.budget, is_interrupted);
        if self.json {
            return write_json(out, &Report { finding: Finding::of(&verdict), level });
        }
        let words = match &verdict {
            Verdict::Won(win) if self.play => {
                let replay = Replay::of_line(game.patient(), &win.line).map_err(Failure::data)?;
                return play::show(Opening::Replay(Box::new(replay)), options, self.view);
            }
            Verdict::Won(Win { turns, is_shortest: true, .. }) => {
                format!("Won in {}, and no win is shorter.", count(*turns, "turn"))
            }
            Verdict::Won(Win { turns, .. }) => {
                format!("Won in {}, but there may be a shorter win.", count(*turns, "turn"))
            }
            Verdict::Impossible => {
                return Ok(writeln!(out, "{heading}It cannot be won: every line fails.")?);
            }
            Verdict::Unknown if is_interrupted.load(Ordering::Relaxed) => {
                "Unknown: the search was stopped before it found a win.".into()
            }
            Verdict::Unknown => {
                let budget = self.budget;
                format!("Unknown: no win was found, and none ruled out, with --budget {budget}.")
            }
        };
        writeln!(out, "{heading}{words}")?;
        // A whole pack has a line for each map, and `--level` gives the moves.
        if let Verdict::Won(win) = &verdict
            && (level.is_none() || self.read.level.is_some())
        {
            writeln!(out, "{}", textwrap::fill(&line_in_words(&win.line), 80))?;
        }
        if let Some(fault) = verdict.fault(par) {
            writeln!(out, "note: {fault}")?;
        }
        Ok(())
    }
}

/// The best win so far is shown beside the bar. Ctrl-C ends the search, and a second the program.
fn with_progress_bar(game: &Game, budget: u64, is_interrupted: &Arc<AtomicBool>) -> Verdict {
    let bar = progress_bar(budget, "{msg} {percent}% of the budget");
    let watcher = {
        let bar = bar.clone();
        let is_interrupted = is_interrupted.clone();
        move |spent| {
            bar.set_position(spent);
            !is_interrupted.load(Ordering::Relaxed)
        }
    };
    let audience = {
        let bar = bar.clone();
        move |win: &Win| {
            bar.set_message(format!("Won in {} so far.", count(win.turns, "turn")));
            bar.force_draw();
        }
    };
    let verdict = prove(game, &mut Budget::of(budget).watched(watcher).shown_to(audience));
    bar.finish_and_clear();
    verdict
}

impl Finding {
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
