//! A question with a few answers. The first is the safe one.

use ratatui_core::text::Line;

use super::{Next, Screen, Target};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred};

const WIDTH: u16 = 64;

/// Its words, and what it does with the subject of the question.
pub(super) type Answer<T> = (&'static str, fn(T, &mut Context) -> Next);

/// It is given the row of the answer that was chosen.
type Outcome = Box<dyn FnOnce(usize, &mut Context) -> Next>;

pub(super) struct Dialog {
    title: &'static str,
    text: String,
    answers: Vec<&'static str>,
    /// `None` once an answer has been chosen.
    outcome: Option<Outcome>,
    menu: Menu,
}

impl Dialog {
    /// The `subject` is whatever the answers need, and goes to the one that is chosen.
    pub fn ask<T: 'static>(
        title: &'static str,
        text: String,
        subject: T,
        answers: Vec<Answer<T>>,
    ) -> Target {
        let words = answers.iter().map(|it| it.0).collect();
        let outcome: Outcome = Box::new(move |row, cx| answers[row].1(subject, cx));
        Self { title, text, answers: words, outcome: Some(outcome), menu: Menu::default() }.into()
    }
}

impl Screen for Dialog {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let mut lines = canvas.wrapped(&self.text, WIDTH.min(canvas.area().width) - 4, Hue::Text);
        lines.insert(0, Line::default());
        lines.push(Line::default());
        // In a small window the answers matter more than the question.
        lines.truncate(usize::from(canvas.body().height - 2).saturating_sub(self.answers.len()));
        let card = centred(canvas.body(), WIDTH, (lines.len() + self.answers.len()) as u16 + 3);
        let inside = canvas.card(card, self.title, Hue::Warning);
        let rest = canvas.lines(inside, lines);
        let theme = canvas.theme;
        self.menu.draw(canvas, rest, self.answers.len(), |row| {
            theme.span(self.answers[row], Hue::Text).into()
        });
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "confirm"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        match self.menu.handle(input, action, self.answers.len()) {
            Some(Picked(row)) => self.outcome.take().map_or(Next::Back, |outcome| outcome(row, cx)),
            None => Next::by_default(action),
        }
    }
}
