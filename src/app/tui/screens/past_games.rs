//! The lists of past games: the scores, and the replays. Each row leads to its recording.

use std::path::PathBuf;

use ratatui::text::Line;

use super::dialog::{Answer, Dialog};
use super::{Next, Opening, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::files;
use crate::app::store::replay::{self, Replay};
use crate::app::store::scores::Score;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred};
use crate::text::capitalised;

#[derive(Clone, Copy, PartialEq)]
enum List {
    Scores,
    Replays,
}

pub(super) struct PastGames {
    list: List,
    rows: Vec<Row>,
    menu: Menu,
}

struct Row {
    text: String,
    hue: Hue,
    recording: PathBuf,
}

impl PastGames {
    pub fn of_scores(cx: &mut Context) -> Self {
        cx.records.refresh();
        cx.notices.extend(cx.records.warning());
        let row = |score: &Score| Row {
            text: score.row(),
            hue: if score.won { Hue::Good } else { Hue::Text },
            recording: replay::path(&cx.home, &score.replay),
        };
        let rows = cx.results().scores().iter().map(row).collect();
        Self { list: List::Scores, rows, menu: Menu::default() }
    }

    pub fn of_replays(cx: &Context) -> Self {
        Self { list: List::Replays, rows: replays(cx), menu: Menu::default() }
    }

    fn ask_to_delete(&self) -> Next {
        let Some(Row { text, recording, .. }) = self.rows.get(self.menu.selected) else {
            return Next::Stay;
        };
        let answers: Vec<Answer<PathBuf>> =
            vec![("Keep it", |_, _| Next::Back), ("Delete it", delete)];
        let text = format!("{text}\nThe replay would be gone for good. Its result stays.");
        Next::Push(Dialog::ask("Delete this replay?", text, recording.clone(), answers))
    }
}

/// One that cannot be read is listed too, so that it can be deleted.
fn replays(cx: &Context) -> Vec<Row> {
    let row = |recording: PathBuf| match replay::title(&recording) {
        Some(text) => Row { text, hue: Hue::Text, recording },
        None => Row { text: files::shown_name(&recording), hue: Hue::Dim, recording },
    };
    replay::list(&cx.home).into_iter().map(row).collect()
}

fn delete(recording: PathBuf, cx: &mut Context) -> Next {
    if let Err(error) = replay::delete(&recording) {
        cx.notices.push(format!("Cannot delete {}: {error}.", files::shown_name(&recording)));
    }
    Next::Back
}

impl Screen for PastGames {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let (title, heading) = match self.list {
            List::Scores => ("Scores", Score::HEADINGS),
            List::Replays => ("Replays", "The latest first."),
        };
        if self.rows.is_empty() {
            let inside = canvas.card(centred(canvas.body(), 44, 5), title, Hue::Accent);
            let words = Line::from("Nothing here yet: play a game first.").centered();
            canvas.lines(inside, [Line::default(), words]);
            return canvas
                .hints([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        }
        let card = centred(canvas.body(), 80, self.rows.len().clamp(4, 40) as u16 + 3);
        let inside = canvas.card(card, title, Hue::Accent);
        let rest = canvas.lines(inside, [theme.span(format!("  {heading}"), Hue::Dim).into()]);
        self.menu.draw(canvas, rest, self.rows.len(), |index| {
            theme.span(&self.rows[index].text, self.rows[index].hue).into()
        });
        let mut hints = vec![canvas.up_down("choose"), canvas.hint(Action::Confirm, "watch")];
        if self.list == List::Replays {
            hints.push(canvas.hint(Action::MenuDelete, "delete"));
        }
        hints.extend([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        canvas.hints(hints);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        if self.list == List::Replays && action == Some(Action::MenuDelete) {
            return self.ask_to_delete();
        }
        let Some(Picked(index)) = self.menu.handle(input, action, self.rows.len()) else {
            return Next::by_default(action);
        };
        match Replay::open(&self.rows[index].recording) {
            Ok(replay) => Next::push(Opening::Replay(replay.into())),
            Err(why) => {
                cx.notices.push(capitalised(&why));
                Next::Stay
            }
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.list == List::Replays {
            // A game that was taken up from a replay has added one of its own.
            let selected = self.rows.get(self.menu.selected).map(|row| row.recording.clone());
            self.rows = replays(cx);
            let found = self.rows.iter().position(|row| Some(&row.recording) == selected.as_ref());
            let last = self.rows.len().saturating_sub(1);
            self.menu.selected = found.unwrap_or(self.menu.selected.min(last));
        }
    }
}
