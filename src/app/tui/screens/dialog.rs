//! A question with a few answers. The first is the safe one.

use ratatui::text::Line;

use super::{Next, Screen, Target};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred};

const WIDTH: u16 = 64;

/// `T` is whatever the answers need, and goes to the one that is chosen.
pub(super) struct Dialog<T> {
    title: &'static str,
    text: String,
    subject: Option<T>,
    answers: Vec<Answer<T>>,
    menu: Menu,
}

pub(super) type Answer<T> = (&'static str, fn(T, &mut Context) -> Next);

impl<T: 'static> Dialog<T> {
    pub fn ask(title: &'static str, text: String, subject: T, answers: Vec<Answer<T>>) -> Target {
        Self { title, text, subject: Some(subject), answers, menu: Menu::default() }.into()
    }
}

impl<T> Screen for Dialog<T> {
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
            theme.span(self.answers[row].0, Hue::Text).into()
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
            Some(Picked(row)) => {
                self.subject.take().map_or(Next::Back, |subject| self.answers[row].1(subject, cx))
            }
            None => Next::by_default(action),
        }
    }
}
