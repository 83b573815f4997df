//! The screen. No other module draws, or reads the terminal.
//!
//! [`terminal`] turns the outside world into inputs, [`app`] hands them to the top of a stack of
//! [`screens`], and those draw with [`widgets`] in a [`theme`].

mod app;
#[cfg(feature = "bench")]
mod bench;
mod context;
mod echo;
mod export;
mod input;
mod keyboard;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub(crate) use app::SMALLEST;
#[cfg(feature = "bench")]
pub(crate) use bench::Offscreen;
pub(crate) use export::{Film, Framing, coloured_tile, coloured_width};
pub(crate) use screens::{Document, GuessedMap, Opening, RunWish};
pub(crate) use terminal::{LARGEST, NoTerminal};

use crate::app::store::Home;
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

/// Runs until the player leaves, and returns anything that they should still be told. `options`
/// apply to every map that is played.
pub(crate) fn show(
    opening: Opening,
    options: Options,
    zoom: Option<Zoom>,
    home: Home,
) -> Result<Vec<String>, NoTerminal> {
    let mut terminal = Terminal::take()?;
    let cx = Context { zoom, ..Context::new(home, options, Abilities::of_environment()) };
    let mut app = App::new(cx, opening);
    // An error here means that the terminal has gone, which is one more way of leaving.
    _ = terminal.run(&mut app);
    // Saving comes before restoring, which a stuck terminal could hold up.
    Ok(app.finish())
}
