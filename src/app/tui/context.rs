//! What all screens share.

use std::cell::Ref;
use std::rc::Rc;
use std::time::Instant;

use rand::{RngExt, SeedableRng};

use super::input::Input;
use super::theme::{Abilities, Theme};
use super::widgets::Camera;
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::{self, Key};
use crate::app::session::{BackgroundSolver, PuzzleStock, Records, Services};
use crate::app::store::maps::MapSource;
use crate::app::store::results::Results;
use crate::app::store::settings::Settings;
use crate::app::store::zoom::Zoom;
use crate::app::store::{BackgroundWriter, Home, seeds};
use crate::chance::Dice;
use crate::game::Options;
use crate::game::proof::Budget;
use crate::game::proof::puzzle::{Grade, PuzzleId};

pub(super) struct Context {
    pub home: Home,
    pub settings: Settings,
    pub records: Rc<Records>,
    /// The command line's flags, for every map that is played.
    pub options: Options,
    /// The files to whose maps the player wants no monsters added.
    pub bare_maps: Vec<MapSource>,
    pub writer: Rc<BackgroundWriter>,
    pub solver: BackgroundSolver,
    /// When the input in hand came, or the present tick. Screens read no clock of their own.
    pub now: Instant,
    /// Gives the seed of the day.
    pub today: fn() -> u64,
    /// To be shown over whichever screen is up.
    pub notices: Vec<String>,
    pub abilities: Abilities,
    /// From the command line or the keys, in place of the setting.
    pub zoom: Option<Zoom>,
    /// Whether the screens are told in words, and not drawn.
    pub is_plain: bool,
    /// Where the seeds of new hunts come from.
    pub luck: Dice,
    /// Whether a game on a map was left for the menu, which can go back to it.
    pub has_parked_game: bool,
    pub puzzles: PuzzleStock,
    /// For each clue, review, and solution in the editor.
    pub budget: u64,
}

impl Context {
    #[cfg(any(test, feature = "bench"))]
    pub fn new(home: Home, options: Options, abilities: Abilities) -> Self {
        Self::with_settings(Settings::load(&home), home, options, abilities)
    }

    /// For settings that have been loaded already, with what was wrong in them.
    pub fn with_settings(
        (settings, mut notices): (Settings, Vec<String>),
        home: Home,
        options: Options,
        abilities: Abilities,
    ) -> Self {
        notices.extend(settings.keys.losses());
        let writer = Rc::new(BackgroundWriter::start());
        let records = Rc::new(Records::open(home.clone(), writer.clone(), &mut notices));
        let luck = Dice::seed_from_u64(seeds::fresh());
        Self {
            home,
            settings,
            records,
            options,
            bare_maps: Vec::new(),
            writer,
            solver: BackgroundSolver::start(),
            now: Instant::now(),
            today: seeds::daily,
            notices,
            abilities,
            zoom: None,
            is_plain: false,
            luck,
            has_parked_game: false,
            puzzles: PuzzleStock::default(),
            budget: Budget::FULL,
        }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.luck.random_range(0..seeds::SHORT)
    }

    /// The next puzzle of a grade, which is ordered if it has not been.
    pub fn next_puzzle(&mut self, grade: Grade) -> PuzzleId {
        let seed = self.fresh_seed();
        self.puzzles.next(grade, seed)
    }

    pub fn options_for(&self, source: &MapSource) -> Options {
        let monsters =
            if self.bare_maps.contains(source) { Some(0) } else { self.options.monsters };
        Options { monsters, ..self.options }
    }

    pub fn results(&self) -> Ref<'_, Results> {
        self.records.results()
    }

    pub fn services(&self) -> Services<'_> {
        Services { records: &self.records, solver: &self.solver }
    }

    pub fn theme(&self) -> Theme {
        Theme::new(self.settings.theme, self.abilities)
    }

    pub fn is_animated(&self) -> bool {
        self.settings.animation && !self.is_plain
    }

    pub fn zoom(&self) -> Zoom {
        self.zoom.unwrap_or(self.settings.zoom)
    }

    /// Zooms in or out from what `camera` shows, if that is what the action asks.
    pub fn follow_zoom(&mut self, action: Option<Action>, camera: &Camera) {
        // Several keys may come between two frames, and each counts.
        let scale = camera.scale.at(self.zoom());
        match action {
            Some(Action::ZoomIn) => self.zoom = Some(scale.stepped(1)),
            Some(Action::ZoomOut) => self.zoom = Some(scale.stepped(-1)),
            _ => {}
        }
    }

    /// What to say of a key that does nothing.
    pub fn unbound(&self, key: Key) -> String {
        let advice = match self.settings.keys.keys(Action::Help).next() {
            _ if key.typed().is_some_and(|it| !it.is_ascii()) => {
                " Is the keyboard's layout a Latin one?".into()
            }
            Some(help) => format!(" {} lists the keys.", keys::name(help)),
            None => String::new(),
        };
        format!("The key {} is not bound.{advice}", keys::name(key))
    }

    /// What to say when the key that cancels has nothing to act on.
    pub fn nothing_to_cancel(&self) -> String {
        let menu = self.settings.keys.keys(Action::Menu).next().map(keys::parts);
        let advice = menu.map(|(held, key)| format!(" {held}{key} leads to the menu."));
        format!("There is nothing to cancel.{}", advice.unwrap_or_default())
    }

    pub fn action(&self, scope: Scope, input: &Input) -> Option<Action> {
        match input {
            Input::Key(key) => self.settings.keys.action(scope, *key),
            Input::Chord(dir) => Some(Action::Step(*dir)),
            Input::Mouse(..) | Input::Paste(_) => None,
        }
    }
}
