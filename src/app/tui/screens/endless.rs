//! Generated puzzles: choosing a grade, and waiting for one that is not yet made.

use std::time::{Duration, Instant};

use ratatui::text::Line;

use super::picker::standing_tag;
use super::{Next, Opening, Screen, Target};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::results::MapId;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred, cut_foot, fit};
use crate::game::proof::puzzle::{Grade, PuzzleId};
use crate::text::{Named, capitalised};

const WIDTH: u16 = 70;
const POLL: Duration = Duration::from_millis(20);
const ABOUT: &str = "Each is made for you, and proved to be won in its par. You have one heart, and need every flip.";

/// Its rows are the grades, and then the day's puzzle.
pub(super) struct Endless {
    menu: Menu,
    daily: PuzzleId,
}

impl Endless {
    pub fn new(cx: &mut Context) -> Self {
        let mut screen = Self { menu: Menu::default(), daily: todays(cx) };
        screen.resume(cx);
        screen
    }

    fn line(&self, index: usize, canvas: &Canvas, cx: &Context) -> Line<'static> {
        let theme = canvas.theme;
        let results = cx.results();
        let (name, about, record) = match Grade::ALL.get(index) {
            Some(grade) => {
                let tally = match results.tally(&format!("{grade}/")) {
                    (0, 0) => String::new(),
                    (won, 0) => format!("{won} won"),
                    (won, clued) => format!("{won} unaided, {clued} with clues"),
                };
                (capitalised(grade.name()), grade.in_words(), theme.span(tally, Hue::Good))
            }
            None => {
                let standing = results.standing(&MapId::named(self.daily.name()), None);
                ("Today's".into(), "the same for everyone", standing_tag(standing, theme))
            }
        };
        Line::from(vec![
            theme.span(fit(&name, 9), Hue::Text),
            theme.span(fit(about, 32), Hue::Dim),
            record,
        ])
    }
}

impl Screen for Endless {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let lines: Vec<_> =
            (0..=Grade::ALL.len()).map(|index| self.line(index, canvas, cx)).collect();
        let card = centred(canvas.body(), WIDTH, lines.len() as u16 + 5);
        let [rows, about] = cut_foot(canvas.card(card, "Endless puzzles", Hue::Accent), 2);
        self.menu.draw(canvas, rows, lines.len(), |index| lines[index].clone());
        canvas.prose(about, ABOUT, Hue::Dim);
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "play"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let Some(Picked(index)) = self.menu.handle(input, action, Grade::ALL.len() + 1) else {
            return Next::by_default(action);
        };
        Next::push(Opening::Puzzle(match Grade::ALL.get(index) {
            Some(&grade) => cx.next_puzzle(grade),
            None => todays(cx),
        }))
    }

    fn resume(&mut self, cx: &mut Context) {
        for &grade in Grade::ALL {
            cx.next_puzzle(grade);
        }
        self.daily = todays(cx);
        cx.puzzles.order(self.daily);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        (self.daily != todays(cx)).then(|| {
            self.resume(cx);
            Next::Stay
        })
    }
}

fn todays(cx: &Context) -> PuzzleId {
    PuzzleId { grade: Grade::DAILY, seed: (cx.today)() }
}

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
