//! A list of past games, each of which leads to its recording.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ratatui_core::layout::Rect;

use crate::app::input::bindings::Action;
use crate::app::store::files;
use crate::app::store::replay::{self, Label, Replay};
use crate::app::store::scores::Score;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::screens::dialog::{Answer, Dialog};
use crate::app::tui::screens::{Next, Opening};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, fit};
use crate::game::Status;
use crate::text::capitalised;

const REPLAY_HEADINGS: &str = "started           game                turn  outcome";
const TITLE_WIDTH: u16 = 18;

pub(super) struct Games {
    headings: &'static str,
    rows: Vec<Row>,
    menu: Menu,
}

struct Row {
    recording: PathBuf,
    score: Option<Score>,
    /// Worked out when it comes into view, since that may take the whole recording.
    words: OnceCell<(String, Hue)>,
}

impl Games {
    /// The hunts, best first.
    pub fn of_scores(cx: &Context) -> Self {
        let row = |score: Score| Row {
            recording: replay::path(&cx.home, &score.replay),
            words: (score.row(), hue_of(&score)).into(),
            score: Some(score),
        };
        let rows = cx.results().scores().into_iter().map(row).collect();
        Self { headings: Score::HEADINGS, rows, menu: Menu::default() }
    }

    /// Every recording, the latest first. One that cannot be read is listed so that it can be deleted.
    pub fn of_replays(cx: &Context) -> Self {
        let by_path = |score: Score| (replay::path(&cx.home, &score.replay), score);
        let mut scores: HashMap<_, _> = cx.results().scores().into_iter().map(by_path).collect();
        let row =
            |recording| Row { score: scores.remove(&recording), recording, words: OnceCell::new() };
        let rows = replay::list(&cx.home).into_iter().map(row).collect();
        Self { headings: REPLAY_HEADINGS, rows, menu: Menu::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Takes a fresh list, and keeps the selection on its game.
    pub fn renew(&mut self, fresh: Self) {
        let selected = self.rows.get(self.menu.selected).map(|row| &row.recording);
        let found = fresh.rows.iter().position(|row| Some(&row.recording) == selected);
        let last = fresh.rows.len().saturating_sub(1);
        self.menu.selected = found.unwrap_or(self.menu.selected.min(last));
        self.rows = fresh.rows;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        if self.is_empty() {
            canvas.prose(area, "Nothing here yet: play a game first.", Hue::Text);
            return;
        }
        let headings = theme.span(format!("  {}", self.headings), Hue::Dim);
        let rest = canvas.lines(area, [headings.into()]);
        self.menu.draw(canvas, rest, self.rows.len(), |index| {
            let (text, hue) = self.rows[index].words();
            theme.span(text, *hue).into()
        });
    }

    pub fn handle(&mut self, input: &Input, action: Option<Action>, cx: &mut Context) -> Next {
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

    pub fn ask_to_delete(&self) -> Next {
        let Some(row) = self.rows.get(self.menu.selected) else { return Next::Stay };
        let answers: Vec<Answer<PathBuf>> =
            vec![("Keep it", |_, _| Next::Back), ("Delete it", delete)];
        let text =
            format!("{}\nThe replay would be gone for good. Its result stays.", row.words().0);
        Next::Push(Dialog::ask("Delete this replay?", text, row.recording.clone(), answers))
    }
}

impl Row {
    fn words(&self) -> &(String, Hue) {
        self.words.get_or_init(|| replay_in_words(&self.recording, self.score.as_ref()))
    }
}

fn replay_in_words(recording: &Path, score: Option<&Score>) -> (String, Hue) {
    let Some(Label { started, mut title }) = replay::label(recording) else {
        return (files::shown_name(recording), Hue::Dim);
    };
    let (turn, outcome, hue) = if let Some(score) = score {
        title = format!("Hunt, floor {}", score.depth);
        (score.turns.to_string(), score.cause.clone(), hue_of(score))
    } else if let Some(scene) = Replay::last_scene(recording) {
        let (outcome, hue) = match scene.status {
            Status::Playing => ("Not finished".into(), Hue::Dim),
            Status::Won => (scene.goal.to_string(), Hue::Good),
            Status::Lost(_) => (scene.goal.to_string(), Hue::Text),
        };
        (scene.turn.to_string(), outcome, hue)
    } else {
        (String::new(), "Watch it to see".into(), Hue::Dim)
    };
    (format!("{started:<16}  {}  {turn:>4}  {outcome}", fit(&title, TITLE_WIDTH)), hue)
}

fn hue_of(score: &Score) -> Hue {
    if score.won { Hue::Good } else { Hue::Text }
}

fn delete(recording: PathBuf, cx: &mut Context) -> Next {
    if let Err(error) = replay::delete(&recording) {
        cx.notices.push(format!("Cannot delete {}: {error}.", files::shown_name(&recording)));
    }
    Next::Back
}
