//! The second half of a double click, or of a double Enter. If the first half put something new on
//! the screen, the second was aimed at what has gone, and must not answer what has come.

use std::time::{Duration, Instant};

use ratatui_core::layout::Position;

use super::widgets::Prompt;

/// What desktops take for a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A player who knows the menus presses Enter twice on purpose, but never this fast. It is also
/// longer than the gaps at which a held key repeats.
const BOUNCE: Duration = Duration::from_millis(100);
/// A question that comes up within a screen, such as the offer on the stairs, takes this long to read.
const GLANCE: Duration = Duration::from_millis(300);

/// A press that chooses something.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Click(Position),
    Enter,
}

/// What a choice is made on.
#[derive(Clone, Copy, Default)]
pub(super) struct View {
    /// How often the top screen has changed.
    pub screen: u64,
    pub prompt: Prompt,
}

#[derive(Default)]
pub(super) struct Echoes(Option<Original>);

struct Original {
    choice: Choice,
    view: View,
    at: Instant,
    latest_echo: Instant,
}

impl Echoes {
    /// Whether a choice is to be played. If so, it is the one that the next may echo.
    pub fn admit(&mut self, choice: Choice, at: Instant, view: View) -> bool {
        if let Some(original) = &mut self.0
            && original.is_repeated(choice, at)
            && original.is_echoed(at, view)
        {
            original.latest_echo = at;
            return false;
        }
        self.0 = Some(Original { choice, view, at, latest_echo: at });
        true
    }

    /// Any other press shows that the player has seen the screen.
    pub fn forget(&mut self) {
        self.0 = None;
    }
}

impl Original {
    /// Whether a choice repeats this one so soon that it matters what this one did.
    fn is_repeated(&self, choice: Choice, at: Instant) -> bool {
        let is_same = match (self.choice, choice) {
            // A hand slips a little between two clicks.
            (Choice::Click(a), Choice::Click(b)) => {
                a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1
            }
            (Choice::Enter, Choice::Enter) => true,
            _ => false,
        };
        is_same && at - self.latest_echo < DOUBLE_CLICK
    }

    fn is_echoed(&self, at: Instant, view: View) -> bool {
        let is_new_screen = view.screen != self.view.screen;
        let window = match self.choice {
            _ if !is_new_screen && view.prompt == self.view.prompt => return false,
            Choice::Click(_) => DOUBLE_CLICK,
            Choice::Enter if is_new_screen => BOUNCE,
            Choice::Enter => GLANCE,
        };
        at - self.at < window || at - self.latest_echo < BOUNCE
    }
}
