//! The command line: one file for each subcommand.

mod arena;
mod balance;
mod bot;
mod check;
mod failure;
mod flags;
mod lab;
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

use clap::{CommandFactory, Parser, Subcommand};

use failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  quarry                          the title menu
  quarry pillars --stance evade   a bundled map, with every monster fleeing
  quarry my-map.txt --monsters 4  a map of your own, with four monsters added
  quarry run --hunter mason       a hunt; add --daily for today's
  quarry puzzle --daily           today's puzzle; --grade easy, medium or hard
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
    job: Option<Job>,
    #[command(flatten)]
    map: play::MapArgs,
}

#[derive(Subcommand)]
enum Job {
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
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     quarry::run()
/// }
/// ```
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(error) if error.use_stderr() => Err(slips::explained(&error)),
        Err(help) => help.print().map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

impl Cli {
    fn run(self) -> Outcome {
        let Some(job) = self.job else { return self.map.run() };
        let mut out = io::BufWriter::new(io::stdout());
        let outcome = match job {
            Job::Run(args) => args.run(),
            Job::Edit(args) => args.run(),
            Job::Replay(args) => args.run(&mut out),
            Job::Arena(args) => args.run(&mut out),
            Job::Check(args) => args.run(&mut out),
            Job::Solve(args) => args.run(&mut out),
            Job::Prove(args) => args.run(&mut out),
            Job::Puzzle(args) => args.run(&mut out),
            Job::Lab(args) => args.run(&mut out),
            Job::Bot(args) => args.run(&mut out),
            Job::Scores(args) => args.run(&mut out),
            Job::Completions { shell } => {
                // The generator panics if it cannot write, as into a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "quarry", &mut script);
                out.write_all(&script).map_err(Failure::from)
            }
            Job::Man => write_manual(&mut out).map_err(Failure::from),
        };
        // A screen writes nothing here, and its terminal may be gone.
        if out.buffer().is_empty() {
            outcome
        } else {
            outcome.and(out.flush().map_err(Failure::from))
        }
    }
}

/// One page, with the flags of every subcommand on it.
fn write_manual(out: &mut impl Write) -> io::Result<()> {
    let command = Cli::command().disable_help_subcommand(true);
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for job in command.get_subcommands() {
        let about = job.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH QUARRY {}\n{about}.", job.get_name().to_uppercase())?;
        let mut options = Vec::new();
        clap_mangen::Man::new(job.clone()).render_options_section(&mut options)?;
        write!(out, "{}", String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", ""))?;
    }
    writeln!(out, ".SH EXAMPLES\n.nf{}\n.fi", EXAMPLES.trim_start_matches("Examples:"))
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> Outcome {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
