//! The screens. To add one, implement [`Screen`] and push it from another.

mod animation;
mod arena;
mod bestiary;
mod dialog;
mod editor;
mod endless;
mod help;
mod hunters;
mod legend;
mod messages;
mod pack_summary;
mod page;
mod past_games;
mod picker;
mod play;
mod replay;
mod review;
mod settings;
mod study;
mod tester;
mod title;

use std::time::Instant;

pub(super) use animation::FRAME as ANIMATION_FRAME;
pub(crate) use legend::LegendScreen;
pub(super) use play::Play;
pub(crate) use play::RunWish;
pub(super) use replay::Showing;

use super::Opening;
use super::context::Context;
use super::input::Input;
use super::widgets::Canvas;
use crate::app::input::bindings::Action;

pub(super) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next;

    /// Called at least four times a second. `None` means that nothing has changed.
    fn tick(&mut self, _cx: &mut Context) -> Option<Next> {
        None
    }

    /// When it needs a tick sooner than that.
    fn alarm(&self, _cx: &Context) -> Option<Instant> {
        None
    }

    /// The screen above has closed.
    fn resume(&mut self, _cx: &mut Context) {}

    /// Whether an arrow should wait for a second one.
    fn takes_chords(&self) -> bool {
        false
    }

    /// Whether input should stay in the queue for now.
    fn is_thinking(&self) -> bool {
        false
    }

    /// The screen is closing. A game that is not saved stays within reach of the title menu.
    fn close(self: Box<Self>, _cx: &mut Context) {}

    /// A line to print once the terminal is restored.
    fn farewell(&self) -> Option<String> {
        None
    }
}

pub(super) enum Next {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// In place of this screen and the one beneath it.
    ReplaceTwo(Box<dyn Screen>),
    /// To the screen beneath, or to the title if there is none.
    Back,
    Quit,
}

impl Next {
    fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    /// What the keys that every screen has do.
    fn by_default(action: Option<Action>) -> Self {
        match action {
            Some(Action::Help) => help::open(),
            Some(Action::Quit) => Self::Quit,
            Some(Action::Cancel | Action::Menu) => Self::Back,
            _ => Self::Stay,
        }
    }
}

pub(super) fn open(opening: Opening, cx: &mut Context) -> Box<dyn Screen> {
    match opening {
        Opening::Title => Box::new(title::Title::new(cx)),
        Opening::Map(map) => Box::new(play::Play::on_map(*map, cx)),
        Opening::Legend(screen) => screen,
        Opening::Puzzle(puzzle) => endless::open(puzzle, cx),
        Opening::Run(wish) => play::open_run(wish, cx),
        Opening::Arena(seed) => Box::new(arena::ArenaScreen::new(seed, cx)),
        Opening::Editor(document) => editor::open(*document, cx),
        Opening::Replay(replay) => Box::new(replay::ReplayScreen::new(*replay, cx)),
    }
}
