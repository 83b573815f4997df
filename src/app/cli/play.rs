//! The commands that only open a screen: the title or a map, `run` and `edit`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::flags::{HuntFlags, PlayFlags, PracticeFlags, ReadFlags, ViewFlags};
use super::slips::{Grammar, command_for};
use super::{Failure, Outcome};
use crate::app::session::LoadedMap;
use crate::app::store::Home;
use crate::app::store::maps::MapSource;
use crate::app::tui::{self, Document, GuessedMap, HuntWish, Opening, Presentation};
use crate::game::Options;

pub(super) fn show(opening: Opening, options: Options, view: ViewFlags) -> Outcome {
    let presentation = Presentation { zoom: view.zoom()?, is_plain: view.plain };
    let parting_words =
        tui::show(opening, options, presentation, Home::find()?).map_err(Failure::usage)?;
    // The terminal may be gone.
    for line in parting_words {
        _ = writeln!(io::stderr(), "{line}");
    }
    Ok(())
}

#[derive(clap::Args)]
pub(super) struct MapArgs {
    /// A file, or the name of a bundled map, to play at once [default: the title menu]
    map: Option<PathBuf>,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    view: ViewFlags,
}

impl MapArgs {
    pub fn run(self, grammar: Grammar) -> Outcome {
        let options = self.play.options();
        let Some(map) = &self.map else { return show(Opening::Title, options, self.view) };
        let choice = self.read.choice_with_answers(map);
        let is_in_maps_folder = choice.source.path().is_some_and(|path| path != map);
        if let Some(advice) = command_for(map, grammar).filter(|_| !is_in_maps_folder) {
            return Err(Failure::data(advice));
        }
        let loaded = LoadedMap::load(choice.clone(), options);
        match GuessedMap::if_needed(choice, &loaded)? {
            None => show(Opening::Map(Box::new(loaded?)), options, self.view),
            // With no terminal to ask on, a fault of the map's comes first.
            Some(guessed) => show(Opening::Legend(Box::new(guessed)), options, self.view)
                .map_err(|failure| loaded.err().map_or(failure, Failure::from)),
        }
    }
}

/// Go on with the saved hunt, or start one
#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// Start a hunt with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The same, with today's UTC date as the seed, and a save of its own
    #[arg(long, conflicts_with_all = ["seed", "place"])]
    daily: bool,
    #[command(flatten)]
    terms: HuntFlags,
    #[command(flatten)]
    practice: PracticeFlags,
    #[command(flatten)]
    view: ViewFlags,
}

impl RunArgs {
    pub fn run(self) -> Outcome {
        let terms = self.terms.terms(self.practice.place);
        let is_named = self.terms.are_given() || terms.practice.is_some();
        let wish = if self.daily {
            HuntWish::Daily(is_named.then_some(terms))
        } else if is_named || self.seed.is_some() {
            HuntWish::New(terms, self.seed)
        } else {
            HuntWish::Resume
        };
        show(Opening::Hunt(wish), Options::default(), self.view)
    }
}

/// Edit a map, or make a new one
#[derive(clap::Args)]
pub(super) struct EditArgs {
    /// A file, which need not exist yet, or the name of a bundled map
    map: PathBuf,
    #[command(flatten)]
    read: ReadFlags,
    #[command(flatten)]
    view: ViewFlags,
}

impl EditArgs {
    pub fn run(self) -> Outcome {
        let home = Home::find()?;
        let choice = match self.map.extension() {
            // It names a file here, which need not exist yet, even if a bundled map is called so.
            Some(_) => self.read.choice_of(MapSource::File(self.map)),
            None => self.read.choice(&self.map),
        };
        let document = Document::open(&choice.recalled(&home), &home)?;
        show(Opening::Editor(Box::new(document)), Options::default(), self.view)
    }
}
