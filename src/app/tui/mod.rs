//! The screen. No other module draws, or reads the terminal.
//!
//! [`terminal`] turns the outside world into inputs, [`app`] hands them to the top of a stack of
//! [`screens`], and those draw with [`widgets`] in a [`theme`]. Under `--plain` what they draw is
//! taken down as [`speech`].

mod app;
#[cfg(feature = "bench")]
mod bench;
mod context;
mod echo;
mod export;
mod input;
mod keyboard;
mod screens;
mod speech;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub(crate) use app::SMALLEST;
#[cfg(feature = "bench")]
pub(crate) use bench::Offscreen;
pub(crate) use export::{Film, Framing, coloured_tile, coloured_width};
pub(crate) use screens::{Document, GuessedMap, HuntWish, Opening};
pub(crate) use terminal::{LARGEST, NoTerminal};

use std::io::{self, IsTerminal};

use crate::app::store::Home;
use crate::app::store::settings::Settings;
use crate::app::store::zoom::Zoom;
use crate::game::Options;
use app::App;
use context::Context;
use terminal::Terminal;
use theme::{Abilities, Glyphs};

/// Whether the terminal can show any character.
pub(crate) fn has_unicode() -> bool {
    Abilities::of_environment().glyphs == Glyphs::Unicode
}

/// What the command line asks of the screens, in place of the settings.
#[derive(Clone, Copy)]
pub(crate) struct Presentation {
    pub zoom: Option<Zoom>,
    pub is_plain: bool,
}

/// Runs until the player leaves, and returns anything that they should still be told. `options`
/// apply to every map that is played.
pub(crate) fn show(
    opening: Opening,
    options: Options,
    Presentation { zoom, is_plain }: Presentation,
    home: Home,
) -> Result<Vec<String>, NoTerminal> {
    let settings = Settings::load(&home);
    let is_plain = is_plain || settings.0.plain;
    let is_piped = is_plain && !io::stdin().is_terminal();
    let mut terminal = if is_piped { None } else { Some(Terminal::take(is_plain)?) };
    let cx = Context::with_settings(settings, home, options, Abilities::of_environment());
    let mut app = App::new(Context { zoom, is_plain, ..cx }, opening);
    // An error here means that the terminal or the pipe has gone, which is one more way of leaving.
    _ = match &mut terminal {
        Some(terminal) => terminal.run(&mut app),
        None => terminal::converse(&mut app, io::stdin().lock(), io::stdout()),
    };
    // Saving comes before restoring, which a stuck terminal could hold up.
    Ok(app.finish())
}
