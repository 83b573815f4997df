//! `quarry replay`.

use std::path::PathBuf;

use super::{Failure, Outcome, play};
use crate::game::Options;
use crate::store::replay::{self, Reel};
use crate::store::settings::Settings;
use crate::store::{Home, files};
use crate::tui::{self, Opening};

/// Watch a recorded game
#[derive(clap::Args)]
pub(super) struct Args {
    /// A recording, or its name as `quarry scores` gives it [default: the latest]
    file: Option<PathBuf>,
    /// Write it to FILE as asciicast v2, in place of watching it
    #[arg(long, value_name = "FILE")]
    cast: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Outcome {
        let home = Home::find()?;
        let path = match self.file {
            Some(file) => {
                let named = replay::path(&home, &file.to_string_lossy());
                if !file.exists() && named.exists() { named } else { file }
            }
            None => replay::list(&home)
                .into_iter()
                .next()
                .ok_or(Failure::data("there is no replay yet: play a game first"))?,
        };
        let mut reel = Reel::open(&path).map_err(Failure::data)?;
        let Some(target) = self.cast else {
            return play::show(Opening::Replay(Box::new(reel)), Options::default());
        };
        let refusal = |cause: &dyn std::fmt::Display| {
            Failure::data(format!("cannot write {}: {cause}", files::shown(&target)))
        };
        if target.is_file() && replay::title(&target).is_some() {
            return Err(refusal(&"it is a replay, which would be lost"));
        }
        let mut cast = Vec::new();
        tui::write_cast(&mut reel, Settings::load(&home).0.theme, &mut cast)?;
        // Not an atomic replacement, since the target may be a pipe.
        match std::fs::write(&target, cast) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(refusal(&error)),
            _ => Ok(()),
        }
    }
}
