//! What a screen is, and what it can ask for.

use std::time::Instant;

use super::Opening;
use crate::app::input::bindings::Action;
use crate::app::store::results::LevelId;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::widgets::Canvas;

pub(in crate::app::tui) trait Screen {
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

    /// Whether the answer to the last key is still being worked out. Words wait for it.
    fn is_working(&self) -> bool {
        false
    }

    /// The screen is closing. A game on a map says how it stands.
    fn leave(&mut self) -> Option<LeftMap> {
        None
    }

    /// A line to print once the terminal is restored.
    fn farewell(&self) -> Option<String> {
        None
    }
}

pub(in crate::app::tui) struct LeftMap {
    pub content: Option<LevelId>,
    /// If so it is parked, and the title menu leads back to it.
    pub is_unfinished: bool,
}

pub(in crate::app::tui) enum Next {
    Stay,
    Push(Target),
    Replace(Target),
    /// In place of this screen and the one beneath it.
    ReplaceTwo(Target),
    /// To the screen beneath, or to the title if there is none.
    Back,
    /// To the game that was parked.
    Unpark,
    Quit,
}

impl Next {
    pub(super) fn push(target: impl Into<Target>) -> Self {
        Self::Push(target.into())
    }

    pub(super) fn replace(target: impl Into<Target>) -> Self {
        Self::Replace(target.into())
    }

    /// What the keys that every screen has do.
    pub(super) fn by_default(action: Option<Action>) -> Self {
        match action {
            Some(Action::Help) => Self::push(Opening::Help),
            Some(Action::Quit) => Self::Quit,
            Some(Action::Cancel | Action::Menu) => Self::Back,
            _ => Self::Stay,
        }
    }
}

/// A screen to go to: one that is ready, or one for the router to open.
pub(in crate::app::tui) enum Target {
    Screen(Box<dyn Screen>),
    Opening(Opening),
}

impl<S: Screen + 'static> From<S> for Target {
    fn from(screen: S) -> Self {
        Self::Screen(Box::new(screen))
    }
}

impl From<Opening> for Target {
    fn from(opening: Opening) -> Self {
        Self::Opening(opening)
    }
}
