//! A question with a few answers. The first is the safe one.

use ratatui::text::Line;

use super::{Next, Screen};
use crate::store::bindings::{Action, Scope};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::theme::Hue;
use crate::tui::widgets::{Easel, Menu, Picked, centred};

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
    pub fn ask(
        title: &'static str,
        text: String,
        subject: T,
        answers: Vec<Answer<T>>,
    ) -> Box<dyn Screen> {
        Box::new(Self { title, text, subject: Some(subject), answers, menu: Menu::default() })
    }
}

impl<T> Screen for Dialog<T> {
    fn draw(&mut self, easel: &mut Easel, _: &Context) {
        let mut lines = easel.wrapped(&self.text, WIDTH.min(easel.area().width) - 4, Hue::Text);
        lines.insert(0, Line::default());
        lines.push(Line::default());
        // In a small window the answers matter more than the question.
        lines.truncate(usize::from(easel.body().height - 2).saturating_sub(self.answers.len()));
        let card = centred(easel.body(), WIDTH, (lines.len() + self.answers.len()) as u16 + 3);
        let inside = easel.card(card, self.title, Hue::Warning);
        let (rest, theme) = (easel.lines(inside, lines), easel.theme);
        self.menu.draw(easel, rest, self.answers.len(), |row| {
            theme.span(self.answers[row].0, Hue::Text).into()
        });
        easel.hints([
            easel.up_down("choose"),
            easel.hint(Action::Confirm, "confirm"),
            easel.hint(Action::Cancel, "menu"),
            easel.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Game, input);
        match self.menu.handle(input, action, self.answers.len()) {
            Some(Picked(row)) => {
                self.subject.take().map_or(Next::Back, |subject| self.answers[row].1(subject, cx))
            }
            None => Next::by_default(action),
        }
    }
}
