//! `quarry replay`.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::flags::ViewFlags;
use super::{Failure, Outcome, play};
use crate::game::Options;
use crate::store::replay::{self, Replay};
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
    #[command(flatten)]
    view: ViewFlags,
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
        let mut replay = Replay::open(&path).map_err(Failure::data)?;
        let Some(target) = self.cast else {
            return play::show(Opening::Replay(Box::new(replay)), Options::default(), self.view);
        };
        let refusal = |cause: &dyn std::fmt::Display| {
            Failure::data(format!("cannot write {}: {cause}", files::shown(&target)))
        };
        if target.is_file() && !is_cast_or_empty(&target) {
            return Err(refusal(&"it is not a cast, and would be lost"));
        }
        let mut cast = Vec::new();
        tui::write_cast(&mut replay, Settings::load(&home).0.theme, &mut cast)?;
        // Not an atomic replacement, since the target may be a pipe.
        match std::fs::write(&target, cast) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(refusal(&error)),
            _ => Ok(()),
        }
    }
}

fn is_cast_or_empty(path: &Path) -> bool {
    let Ok(file) = std::fs::File::open(path) else { return false };
    let mut values =
        serde_json::Deserializer::from_reader(file.take(4096)).into_iter::<serde_json::Value>();
    values
        .next()
        .is_none_or(|header| header.is_ok_and(|it| it["version"] == 2 && it["width"].is_u64()))
}
