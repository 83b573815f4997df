//! Letting a map run by itself.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{BEAT, Mode, Play};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred};
use crate::game::Conduct;
use crate::text::capitalised;

/// Slow enough for a class to follow.
const TURN: Duration = Duration::from_millis(450);
const CARD_WIDTH: u16 = 36;

impl Play {
    pub(super) fn choose_conduct(&mut self) {
        let row = Conduct::all().iter().position(|&it| it == self.conduct);
        self.mode = Mode::ChooseConduct(Menu::at(row.unwrap_or(0)));
    }

    /// Returns whether the input is used up. The key that stops the game is not played.
    pub(super) fn respond_while_watching(&mut self, input: &Input, cx: &Context) -> bool {
        let action = cx.action(Scope::Menu, input);
        let conducts = Conduct::all();
        match &mut self.mode {
            _ if action == Some(Action::Quit) => return false,
            Mode::Watch(_) if action == Some(Action::Conduct) => self.choose_conduct(),
            Mode::Watch(_) if input.is_press() => self.mode = Mode::Walk,
            Mode::ChooseConduct(_) if action == Some(Action::Cancel) => self.mode = Mode::Walk,
            Mode::ChooseConduct(menu) => {
                if let Some(Picked(row)) = menu.handle(input, action, conducts.len()) {
                    self.conduct = conducts[row];
                    self.mode = Mode::Watch(cx.now);
                }
            }
            _ => return false,
        }
        true
    }

    /// Plays a turn if one is due, and says whether it did.
    pub(super) fn run_on(&mut self, cx: &mut Context) -> bool {
        if !matches!(self.mode, Mode::Watch(due) if due <= cx.now) {
            return false;
        }
        let game = &mut self.session.game;
        let command = game.pilot(self.conduct).inspect_err(|tables| cx.solver.solve(tables));
        let Some(command) = command.ok().filter(|_| game.is_ready()) else {
            self.mode = Mode::Watch(cx.now + BEAT);
            return false;
        };
        if self.conduct != Conduct::Stand {
            self.session.note_help();
        }
        self.perform(command, cx);
        self.mode = if self.is_over() { Mode::Walk } else { Mode::Watch(cx.now + TURN) };
        true
    }

    pub(super) fn show_conducts(&mut self, canvas: &mut Canvas, board: Rect) {
        let Mode::ChooseConduct(menu) = &mut self.mode else { return };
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
