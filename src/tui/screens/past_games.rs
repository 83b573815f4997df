//! The lists of past games: the scores, and the replays. Each row leads to its recording.

use std::path::PathBuf;

use ratatui::text::Line;

use super::replay::ReplayScreen;
use super::{Next, Screen};
use crate::store::bindings::{Action, Scope};
use crate::store::replay::{self, Replay};
use crate::store::scores::{self, Score};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::theme::Hue;
use crate::tui::widgets::{Canvas, Menu, Picked, centred};

pub(super) struct PastGames {
    title: &'static str,
    headings: &'static str,
    rows: Vec<(String, Hue, PathBuf)>,
    menu: Menu,
}

impl PastGames {
    pub fn of_scores(cx: &mut Context) -> Self {
        let (scores, warning) = scores::load(&cx.home);
        cx.notices.extend(warning);
        let row = |score: &Score| {
            (
                score.row(),
                if score.won { Hue::Good } else { Hue::Text },
                replay::path(&cx.home, &score.replay),
            )
        };
        Self {
            title: "Scores",
            headings: Score::HEADINGS,
            rows: scores.iter().map(row).collect(),
            menu: Menu::default(),
        }
    }

    pub fn of_replays(cx: &Context) -> Self {
        let row = |path: PathBuf| Some((replay::title(&path)?, Hue::Text, path));
        let rows = replay::list(&cx.home).into_iter().filter_map(row).collect();
        Self { title: "Replays", headings: "The latest first.", rows, menu: Menu::default() }
    }
}

impl Screen for PastGames {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        if self.rows.is_empty() {
            let inside = canvas.card(centred(canvas.body(), 44, 5), self.title, Hue::Accent);
            let words = Line::from("Nothing here yet: play a game first.").centered();
            canvas.lines(inside, [Line::default(), words]);
            return canvas
                .hints([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        }
        let card = centred(canvas.body(), 80, self.rows.len().clamp(4, 40) as u16 + 3);
        let inside = canvas.card(card, self.title, Hue::Accent);
        let heading = self.headings;
        let rest = canvas.lines(inside, [theme.span(format!("  {heading}"), Hue::Dim).into()]);
        self.menu.draw(canvas, rest, self.rows.len(), |index| {
            theme.span(&self.rows[index].0, self.rows[index].1).into()
        });
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "watch"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let Some(Picked(index)) = self.menu.handle(input, action, self.rows.len()) else {
            return Next::by_default(action);
        };
        match Replay::open(&self.rows[index].2) {
            Ok(replay) => Next::push(ReplayScreen::new(replay, cx)),
            Err(why) => {
                cx.notices.push(crate::text::capitalised(&why));
                Next::Stay
            }
        }
    }
}
