//! Opening a generated puzzle, and waiting for one that is not yet made.

use std::time::{Duration, Instant};

use ratatui_core::text::Line;

use super::{Next, Opening, Screen, Target};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred};
use crate::game::proof::puzzle::PuzzleId;

const WIDTH: u16 = 70;
const POLL: Duration = Duration::from_millis(20);

pub(super) fn open(puzzle: PuzzleId, cx: &mut Context) -> Target {
    play_if_made(puzzle, cx).map_or(Waiting(puzzle).into(), Target::from)
}

fn play_if_made(puzzle: PuzzleId, cx: &mut Context) -> Option<Opening> {
    let map = cx.puzzles.take(puzzle)?;
    cx.next_puzzle(puzzle.grade);
    Some(Opening::Map(map.into()))
}

struct Waiting(PuzzleId);

impl Screen for Waiting {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let line = canvas.theme.span("Making and proving a puzzle...", Hue::Accent);
        canvas.lines(centred(canvas.body(), WIDTH, 1), [Line::from(line).centered()]);
        canvas.hints([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        Next::by_default(cx.action(Scope::Menu, input))
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        play_if_made(self.0, cx).map(Next::replace)
    }

    fn is_working(&self) -> bool {
        true
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        Some(cx.now + POLL)
    }
}
