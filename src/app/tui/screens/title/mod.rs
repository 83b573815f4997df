//! The title menu.

mod yard;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::picker::{PickFor, Picker};
use super::{Next, Opening, RunWish, Screen, endless, hunters, past_games, settings};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::results::MapId;
use crate::app::store::save::SlotKind;
use crate::app::store::zoom::Zoom;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred, fit};
use crate::map::bundled::{PUZZLES, TUTORIAL};
use yard::Yard;

const STEP: Duration = Duration::from_millis(170);
/// The chase stops this long after the last key, so that an idle game writes nothing.
const ATTENTION: Duration = Duration::from_secs(60);
const CARD_WIDTH: u16 = 52;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Parked,
    Continue,
    Daily,
    Run,
    Hunters,
    Maps,
    Tutorial,
    Puzzles,
    Endless,
    Arena,
    Editor,
    Replays,
    Scores,
    Settings,
}

impl Row {
    fn text(self) -> (&'static str, &'static str) {
        match self {
            Self::Parked => ("Go back", "to the map that you left"),
            Self::Continue => ("Continue", "go on with your saved run"),
            Self::Daily => ("Daily", "go on with your daily run"),
            Self::Run => ("New hunt", ""),
            Self::Hunters => ("Hunters", "who hunts, the rank, and practice"),
            Self::Maps => ("Play a map", "ours or yours, with a free Tab"),
            Self::Tutorial => ("Tutorial", "eleven tiny lessons"),
            Self::Puzzles => ("Puzzles", "a course: few flips, and a par"),
            Self::Endless => ("Endless", "new puzzles, and one for each day"),
            Self::Arena => ("Arena", "fly and aim in real time"),
            Self::Editor => ("Editor", "paint a map of your own"),
            Self::Replays => ("Replays", "watch any game again"),
            Self::Scores => ("Scores", "your past runs"),
            Self::Settings => ("Settings", "theme, keys and mouse"),
        }
    }
}

pub(super) struct Title {
    rows: Vec<Row>,
    menu: Menu,
    /// With the area and the rows to a tile that it was built for.
    yard: Option<((Rect, u16), Yard)>,
    next_step: Instant,
    last_key: Instant,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        use Row::*;
        cx.records.refresh();
        let mut rows = vec![
            Run, Maps, Hunters, Tutorial, Puzzles, Endless, Arena, Editor, Replays, Scores,
            Settings,
        ];
        if cx.records.has_saved_run(SlotKind::Main) {
            rows[0] = Continue;
            rows.insert(2, Run);
        }
        if cx.records.has_saved_run(SlotKind::Daily) {
            rows.insert(1, Daily);
        }
        if cx.has_parked_game {
            rows.insert(1, Parked);
        }
        let menu = Menu::at(rows.iter().position(|&row| row == Parked).unwrap_or(0));
        Self { rows, menu, yard: None, next_step: cx.now + STEP, last_key: cx.now }
    }
}

impl Screen for Title {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let theme = canvas.theme;
        let height = self.rows.len() as u16 + 2;
        let has_yard = body.width >= Yard::SMALLEST.0 && body.height >= Yard::SMALLEST.1 + height;
        let mut card = centred(body, CARD_WIDTH, height);
        if has_yard {
            let fits = |rows| {
                body.width >= Yard::SMALLEST.0 * rows
                    && body.height >= Yard::SMALLEST.1 * rows + height
            };
            let rows = (1..=canvas.zoom.rows().unwrap_or(Zoom::LARGEST))
                .rfind(|&rows| fits(rows))
                .unwrap_or(1);
            let columns = (body.width / 2 / rows).min(60);
            let lines = (body.height / rows).min(36);
            let area = centred(body, columns * 2 * rows, lines * rows);
            card.y =
                area.y + ((area.height + Yard::SMALLEST.1 * rows - height) / 2 - 1) / rows * rows;
            card.x -= (card.x - area.x) % (2 * rows);
            self.yard.take_if(|(built_for, _)| *built_for != (area, rows));
            let (_, yard) =
                self.yard.get_or_insert_with(|| ((area, rows), Yard::new(area, card, rows)));
            yard.draw(canvas, area, rows);
        }
        let inside = canvas.card(
            card,
            if has_yard { "The hunter and the hunted" } else { "QUARRY" },
            Hue::Accent,
        );
        let is_novice = !TUTORIAL.iter().any(|map| cx.results().is_won(&MapId::named(map.name)));
        self.menu.draw(canvas, inside, self.rows.len(), |index| {
            let (name, about) = self.rows[index].text();
            let spans = match self.rows[index] {
                Row::Tutorial if is_novice => [
                    theme.strong(fit(name, 13), Hue::Good),
                    theme.span("new here? eleven tiny lessons", Hue::Good),
                ],
                Row::Run => [
                    theme.span(fit(name, 13), Hue::Text),
                    theme.span(format!("as the {}", cx.results().last_hunt()), Hue::Dim),
                ],
                _ => [theme.span(fit(name, 13), Hue::Text), theme.span(about, Hue::Dim)],
            };
            Line::from(spans.to_vec())
        });
        canvas.hints([
            canvas.up_down("choose"),
            canvas.hint(Action::Confirm, "start"),
            canvas.hint(Action::Help, "help"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.last_key = cx.now;
        let action = cx.action(Scope::Menu, input);
        let Some(Picked(index)) = self.menu.handle(input, action, self.rows.len()) else {
            return match action {
                Some(Action::Help) => Next::push(Opening::Help),
                Some(Action::Quit) => Next::Quit,
                _ => Next::Stay,
            };
        };
        match self.rows[index] {
            Row::Parked => Next::Unpark,
            Row::Continue => Next::push(Opening::Run(RunWish::Continue)),
            Row::Daily => Next::push(Opening::Run(RunWish::ResumeDaily)),
            Row::Run => {
                let last = cx.results().last_hunt();
                Next::push(Opening::Run(RunWish::New(last, None)))
            }
            Row::Hunters => Next::push(hunters::Hunters::new(cx)),
            Row::Maps => Next::push(Picker::of_everything(PickFor::Play, cx)),
            Row::Tutorial => Next::push(Picker::of_course("Tutorial", TUTORIAL, cx)),
            Row::Puzzles => Next::push(Picker::of_course("Puzzles", PUZZLES, cx)),
            Row::Endless => Next::push(endless::Endless::new(cx)),
            Row::Arena => Next::push(Opening::Arena(cx.fresh_seed())),
            Row::Editor => Next::push(Picker::of_everything(PickFor::Edit, cx)),
            Row::Replays => Next::push(past_games::PastGames::of_replays(cx)),
            Row::Scores => Next::push(past_games::PastGames::of_scores(cx)),
            Row::Settings => Next::push(settings::SettingsScreen::default()),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        self.alarm(cx).filter(|&due| due <= cx.now)?;
        self.next_step = cx.now + STEP;
        self.yard.as_mut()?.1.step();
        Some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        (cx.is_animated() && cx.now - self.last_key < ATTENTION).then_some(self.next_step)
    }

    fn resume(&mut self, cx: &mut Context) {
        let fresh = Self::new(cx);
        let row = self.rows[self.menu.selected];
        let selected = fresh.rows.iter().position(|&it| it == row && it != Row::Run).unwrap_or(0);
        // The menu's card is one of the yard's walls.
        let yard = self.yard.take().filter(|_| fresh.rows.len() == self.rows.len());
        *self = Self { menu: Menu::at(selected), yard, ..fresh };
    }
}
