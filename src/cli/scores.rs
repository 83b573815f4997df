//! `quarry scores`.

use std::io::Write;

use super::failure::complain;
use super::{Outcome, write_json};
use crate::store::scores::{self, Score};
use crate::store::{Home, files};

/// List past runs, best first
#[derive(clap::Args)]
pub(super) struct Args {
    /// Print one line of JSON for each run
    #[arg(long)]
    json: bool,
    /// Print each result as a line to pass on, with the command that plays the same run
    #[arg(long, conflicts_with = "json")]
    share: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let home = Home::find()?;
        let (scores, warning) = scores::load(&home);
        warning.inspect(|warning| complain(&format!("warning: {warning}")));
        if self.json {
            return scores.iter().try_for_each(|score| write_json(out, score));
        } else if self.share {
            return scores.iter().try_for_each(|score| Ok(writeln!(out, "{}", score.boast())?));
        } else if scores.is_empty() {
            return Ok(writeln!(out, "No run has ended yet. Start one with `quarry run`.")?);
        }
        writeln!(out, "{}  replay", Score::HEADINGS)?;
        for score in &scores {
            writeln!(out, "{}  {}", score.row(), score.replay)?;
        }
        let folder = files::shown(&home.replays());
        Ok(writeln!(out, "\nWatch one with `quarry replay NAME`. Summaries are in {folder}.")?)
    }
}
