//! The one place where an [`Opening`] becomes a screen.

use super::arena::ArenaScreen;
use super::legend::LegendScreen;
use super::page::Page;
use super::picker::{Picker, Shelf};
use super::play::Play;
use super::replay::ReplayScreen;
use super::title::Title;
use super::{Opening, Screen, Target, editor, endless, help, hunts};
use crate::app::session::Session;
use crate::app::tui::context::Context;

pub(in crate::app::tui) fn open(mut target: Target, cx: &mut Context) -> Box<dyn Screen> {
    loop {
        target = match target {
            Target::Screen(screen) => return screen,
            Target::Opening(opening) => route(opening, cx),
        }
    }
}

/// One opening may lead to another, as a puzzle that is ready does to its map.
fn route(opening: Opening, cx: &mut Context) -> Target {
    match opening {
        Opening::Arena(_) | Opening::Editor(_) if cx.is_plain => {
            let why = "The arena and the editor cannot be told in words. A map is a text file, which any editor can change.";
            Page::new("Not in words", move |_, _| vec![why.into()]).into()
        }
        Opening::Title => Title::new(cx).into(),
        Opening::Help => help::page(None, 1),
        Opening::Maps => Picker::new(Shelf::Maps, cx).into(),
        Opening::Puzzles => Picker::new(Shelf::Puzzles, cx).into(),
        Opening::Map(map) => Play::on_map(Session::on_map(*map, cx.services()), cx).into(),
        Opening::Study(map) => Play::studying(Session::on_map(*map, cx.services()), cx).into(),
        Opening::Legend(map) => LegendScreen::new(*map).into(),
        Opening::LegendOfGame(map) => LegendScreen::new(*map).over_its_game().into(),
        Opening::Puzzle(puzzle) => endless::open(puzzle, cx),
        Opening::Hunt(wish) => hunts::open(wish, cx),
        Opening::Game(session) => Play::new(*session).into(),
        Opening::TakenUp(session) => Play::taken_up(*session).into(),
        Opening::Arena(seed) => ArenaScreen::new(seed, cx).into(),
        Opening::Editor(document) => editor::open(*document, cx),
        Opening::Replay(replay) => ReplayScreen::new(*replay, cx).into(),
    }
}
