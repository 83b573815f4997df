//! Flags that several subcommands share.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Outcome;
use crate::bestiary::Stance;
use crate::game::Options;
use crate::map::read::{Format, Reading};
use crate::pursuit::Mind;
use crate::store::maps::{MapChoice, MapSource};
use crate::text::Named;

/// A parser that lists the names in the help and in the completions.
pub(super) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|it| it.name())).try_map(|name| T::named(&name))
}

/// How a map file is read.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct ReadFlags {
    /// Which map, from 1, in a file of several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// The file's format, in place of recognising it
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Format>())]
    pub format: Option<Format>,
}

impl ReadFlags {
    pub fn choice(self, map: &Path) -> MapChoice {
        let level = self.level.map_or(1, |level| level as usize);
        MapChoice { source: MapSource::named(map), level, format: self.format }
    }

    pub fn read(self, map: &Path) -> Outcome<Reading> {
        Ok(self.choice(map).read()?)
    }
}

/// How a map is played, on the screen and by a bot alike.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct PlayFlags {
    /// Decides everything that is left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Every monster's first stance
    #[arg(long, ignore_case = true, value_parser = one_of::<Stance>())]
    stance: Option<Stance>,
    /// Every walking monster's mind
    #[arg(long, ignore_case = true, value_parser = one_of::<Mind>())]
    mind: Option<Mind>,
    /// Add N monsters at random [default: a few if the map has none]
    #[arg(long, value_name = "N")]
    monsters: Option<usize>,
    /// Show only what the player can see, or remembers
    #[arg(long)]
    fog: bool,
}

impl PlayFlags {
    pub fn options(self) -> Options {
        let Self { seed, stance, mind, monsters, fog } = self;
        Options { seed, stance, mind, monsters, fog }
    }
}
