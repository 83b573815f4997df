//! The command line: one file for each subcommand.

mod arena;
mod balance;
mod bot;
mod check;
mod failure;
mod flags;
mod guess;
mod lab;
mod manual;
mod output;
mod overwrite;
mod play;
mod prove;
mod puzzle;
mod replay;
mod scores;
mod slips;
mod solve;
mod standings;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  quarry                          the title menu
  quarry pillars --stance evade   a bundled map, with every monster evading
  quarry my-map.txt --monsters 4  a map of your own, with four monsters added
  quarry run --hunter mason       a hunt; add --daily for today's
  quarry puzzle --daily           today's puzzle; --grade easy, medium or hard
  quarry --plain                  the same game in lines of words, for a screen reader
  quarry prove my-map.txt         whether the map can be won, and how
  quarry check my-map.txt         how the map is read
  quarry solve pillars            whether a perfect player escapes

Exit codes: 0 done, 1 bad file or data, 2 bad usage or no terminal.
QUARRY_ZOOM stands for --zoom.
QUARRY_HOME names one folder for settings, saves, replays and scores.";

/// A terminal roguelike about chasing and being chased.
#[derive(Parser)]
#[command(name = "quarry", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
    #[command(flatten)]
    map: play::MapArgs,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    Run(play::RunArgs),
    Arena(arena::Args),
    Check(check::Args),
    Edit(play::EditArgs),
    Solve(solve::Args),
    Prove(prove::Args),
    Puzzle(puzzle::Args),
    Lab(lab::Args),
    Bot(bot::Args),
    Replay(replay::Args),
    Scores(scores::Args),
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// Runs the `quarry` command with this process's arguments, and returns its exit code.
///
/// It is meant to be the whole of `main`: once a screen has been shown, standard input and the
/// signals that end a process stay taken.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     quarry::run()
/// }
/// ```
pub fn run() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limits();
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(error) if error.use_stderr() => Err(slips::explained(&error, Cli::command)),
        Err(help) => help.print().map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// With a handler, a write past `ulimit -f` is an error like any other, and kills nothing.
#[cfg(unix)]
fn survive_file_size_limits() {
    static WAS_PASSED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &WAS_PASSED);
}

impl Cli {
    fn run(self) -> Outcome {
        let Some(subcommand) = self.subcommand else { return self.map.run(Self::command) };
        let mut out = io::BufWriter::new(io::stdout());
        let outcome = match subcommand {
            Subcommand::Run(args) => args.run(),
            Subcommand::Edit(args) => args.run(),
            Subcommand::Replay(args) => args.run(&mut out),
            Subcommand::Arena(args) => args.run(&mut out),
            Subcommand::Check(args) => args.run(&mut out),
            Subcommand::Solve(args) => args.run(&mut out),
            Subcommand::Prove(args) => args.run(&mut out),
            Subcommand::Puzzle(args) => args.run(&mut out),
            Subcommand::Lab(args) => args.run(&mut out),
            Subcommand::Bot(args) => args.run(&mut out),
            Subcommand::Scores(args) => args.run(&mut out),
            Subcommand::Completions { shell } => {
                Ok(out.write_all(&manual::completions(Self::command(), shell))?)
            }
            Subcommand::Man => Ok(manual::write_page(Self::command(), EXAMPLES, &mut out)?),
        };
        // A screen writes nothing here, and its terminal may be gone.
        if out.buffer().is_empty() {
            outcome
        } else {
            outcome.and(out.flush().map_err(Failure::from))
        }
    }
}
