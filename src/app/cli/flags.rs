//! Flags that several subcommands share.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Failure, Outcome};
use crate::app::store::Home;
use crate::app::store::maps::{MapChoice, MapSource};
use crate::app::store::zoom::Zoom;
use crate::content::{Place, Stance};
use crate::game::Options;
use crate::game::hunt::{Hunter, TOP_RANK, Terms};
use crate::map::Legend;
use crate::map::read::Format;
use crate::pursuit::Mind;
use crate::text::Named;

/// A parser that lists the names in the help and in the completions.
pub(super) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|it| it.name())).try_map(|name| T::named(&name))
}

/// How a map file is read.
#[derive(clap::Args)]
pub(super) struct ReadFlags {
    /// Which map, from 1, in a file of several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub level: Option<u32>,
    /// The file's format, in place of recognising it
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Format>())]
    pub format: Option<Format>,
    /// What glyphs mean, in place of what the file says: "A=player B=exit"
    #[arg(long, value_name = "ENTRIES", allow_hyphen_values = true)]
    pub legend: Option<Legend>,
}

impl ReadFlags {
    pub fn choice(&self, map: &Path) -> MapChoice {
        let source = match Home::find() {
            Ok(home) => MapSource::found(map, &home),
            Err(_) => MapSource::named(map),
        };
        self.choice_of(source)
    }

    pub fn choice_of(&self, source: MapSource) -> MapChoice {
        let mut choice = MapChoice::whole(source);
        choice.level = self.level.map(|level| level as usize);
        choice.format = self.format;
        choice.legend = self.legend.clone().unwrap_or_default();
        choice
    }

    /// For a command that looks into a map: `-` is standard input, and a file has the legend that
    /// it is played with.
    pub fn choice_as_played(&self, map: &Path) -> MapChoice {
        if map == Path::new("-") {
            self.choice_of(MapSource::StandardInput)
        } else {
            self.choice_with_answers(map)
        }
    }

    /// With the answers that the legend screen was given about the file.
    pub fn choice_with_answers(&self, map: &Path) -> MapChoice {
        match Home::find() {
            Ok(home) => self.choice(map).recalled(&home),
            Err(_) => self.choice(map),
        }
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
    pub fog: bool,
}

impl PlayFlags {
    pub fn options(self) -> Options {
        let Self { seed, stance, mind, monsters, fog } = self;
        Options { seed, stance, mind, monsters, fog }
    }
}

/// How a game is shown.
#[derive(clap::Args, Clone, Copy, Default)]
pub(super) struct ViewFlags {
    /// A tile's size: 2N columns by N rows [default: QUARRY_ZOOM, or else the setting]
    #[arg(long, value_name = "N", ignore_case = true, value_parser = one_of::<Zoom>())]
    zoom: Option<Zoom>,
    /// Play in lines of words, for a screen reader, a pipe or a dumb terminal
    #[arg(long)]
    pub plain: bool,
}

impl ViewFlags {
    /// `None` leaves it to the setting.
    pub fn zoom(self) -> Outcome<Option<Zoom>> {
        match self.zoom {
            Some(zoom) => Ok(Some(zoom)),
            None => Zoom::of_environment().map_err(Failure::usage),
        }
    }
}

/// Which hunt is played.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct HuntFlags {
    /// Who hunts [default: tracker]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Hunter>())]
    pub hunter: Option<Hunter>,
    /// How hard the hunt is, from 0 to 10 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = rank)]
    pub rank: Option<u32>,
}

fn rank(text: &str) -> Result<u32, String> {
    match text.parse() {
        Ok(rank @ ..=TOP_RANK) => Ok(rank),
        _ => {
            let ranks: Vec<_> = (0..=TOP_RANK).map(|rank| rank.to_string()).collect();
            Err(format!("the ranks are {}", ranks.join(", ")))
        }
    }
}

impl HuntFlags {
    pub fn terms(self, practice: Option<Place>) -> Terms {
        Terms {
            hunter: self.hunter.unwrap_or(Terms::FIRST.hunter),
            rank: self.rank.unwrap_or(Terms::FIRST.rank),
            practice,
        }
    }

    pub fn are_given(self) -> bool {
        self.hunter.is_some() || self.rank.is_some()
    }
}

/// Whether only a part of the hunt is played.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct PracticeFlags {
    /// Practise one place, with a kit that is usual there. It counts for nothing
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<Place>())]
    pub place: Option<Place>,
}
