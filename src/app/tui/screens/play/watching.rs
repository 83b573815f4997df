//! Letting a map run by itself.

use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use crate::app::input::bindings::{Action, Scope};
use crate::app::session::Session;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint, Menu, Picked, centred};
use crate::game::{Command, Conduct};
use crate::text::capitalised;

/// Slow enough for a class to follow.
const TURN: Duration = Duration::from_millis(450);
/// The time between looks at a table that is being solved.
const POLL: Duration = Duration::from_millis(15);
const CARD_WIDTH: u16 = 36;

pub(super) struct Watching {
    /// What the player does meanwhile.
    conduct: Conduct,
    phase: Phase,
}

enum Phase {
    Choosing(Menu),
    /// The next turn is due then.
    Running(Instant),
}

/// What has come of an input.
pub(super) enum Watched {
    /// It is not for this mode.
    Ignored,
    GoesOn(Conduct),
    /// The key that stops the game is not played.
    Stopped,
}

impl Watching {
    pub fn running(conduct: Conduct, now: Instant) -> Self {
        Self { conduct, phase: Phase::Running(now) }
    }

    pub fn choosing(conduct: Conduct) -> Self {
        let row = Conduct::all().iter().position(|&it| it == conduct);
        Self { conduct, phase: Phase::Choosing(Menu::at(row.unwrap_or(0))) }
    }

    pub fn handle(&mut self, input: &Input, cx: &Context) -> Watched {
        match (&mut self.phase, cx.action(Scope::Menu, input)) {
            (_, Some(Action::Quit)) => return Watched::Ignored,
            (Phase::Running(_), Some(Action::Conduct)) => *self = Self::choosing(self.conduct),
            (Phase::Running(_), _) if input.is_press() => return Watched::Stopped,
            (Phase::Running(_), _) => {}
            (Phase::Choosing(_), Some(Action::Cancel | Action::Menu)) => return Watched::Stopped,
            (Phase::Choosing(menu), action) => {
                let conducts = Conduct::all();
                if let Some(Picked(row)) = menu.handle(input, action, conducts.len()) {
                    *self = Self::running(conducts[row], cx.now);
                }
            }
        }
        Watched::GoesOn(self.conduct)
    }

    pub fn due(&self) -> Option<Instant> {
        if let Phase::Running(due) = self.phase { Some(due) } else { None }
    }

    /// The player's next move, if one is due and its tables are solved.
    pub fn take_turn(&mut self, session: &mut Session, cx: &Context) -> Option<Command> {
        if self.due()? > cx.now {
            return None;
        }
        let command = session.game.pilot(self.conduct).inspect_err(|it| cx.solver.solve(it));
        let command = command.ok().filter(|_| session.game.is_ready());
        self.phase = Phase::Running(cx.now + if command.is_some() { TURN } else { POLL });
        if command.is_some() && self.conduct != Conduct::Stand {
            session.note_help();
        }
        command
    }

    pub fn hints(&self, canvas: &Canvas) -> Vec<Hint> {
        match self.phase {
            Phase::Running(_) => vec![
                Hint("Any key".into(), "stop"),
                Hint(format!("You {}.", self.conduct), ""),
                canvas.hint(Action::Conduct, "change that"),
            ],
            Phase::Choosing(_) => vec![
                canvas.up_down("choose"),
                canvas.hint(Action::Confirm, "let it run"),
                canvas.hint(Action::Cancel, "cancel"),
            ],
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, board: Rect) {
        let Phase::Choosing(menu) = &mut self.phase else { return };
        let conducts = Conduct::all();
        let theme = canvas.theme;
        let height = conducts.len() as u16 + 2;
        let area =
            if board.width >= CARD_WIDTH && board.height >= height { board } else { canvas.body() };
        let inside =
            canvas.card(centred(area, CARD_WIDTH, height), "While it runs, you", Hue::Accent);
        let line =
            |row: usize| Line::from(theme.span(capitalised(&conducts[row].to_string()), Hue::Text));
        menu.draw(canvas, inside, conducts.len(), line);
    }
}
