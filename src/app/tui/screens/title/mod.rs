//! The title menu.

mod yard;

use std::time::{Duration, Instant};

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;

use super::hunt_menu::HuntMenu;
use super::picker::{Picker, Shelf};
use super::records::RecordsScreen;
use super::settings::SettingsScreen;
use super::{HuntWish, Next, Opening, Screen, lessons};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::save::SlotKind;
use crate::app::store::zoom::Zoom;
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, Hint, Menu, Picked, centred, fit};
use crate::grid::Dir;
use yard::Yard;

const STEP: Duration = Duration::from_millis(170);
/// The chase stops this long after the last key, so that an idle game writes nothing.
const ATTENTION: Duration = Duration::from_secs(60);
const CARD_WIDTH: u16 = 52;
const CARD_HEIGHT: u16 = ROWS.len() as u16 + 2;
const NAME_WIDTH: u16 = 11;
/// On the row that continues a hunt, the words before those that lead to the others.
const SAVED_HUNT: &str = "your saved hunt    ";

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Hunt,
    Maps,
    Puzzles,
    Learn,
    Records,
    Settings,
}

const ROWS: [Row; 6] =
    [Row::Hunt, Row::Maps, Row::Puzzles, Row::Learn, Row::Records, Row::Settings];

pub(super) struct Title {
    menu: Menu,
    has_saved_hunt: bool,
    /// Whether Learn leads straight into the first lesson.
    offers_lessons: bool,
    /// The column at which the words for the other hunts were last drawn.
    other_hunts_at: u16,
    /// With the area and the rows to a tile that it was built for.
    yard: Option<((Rect, u16), Yard)>,
    next_step: Instant,
    last_key: Instant,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        cx.records.refresh();
        let offers_lessons = cx.records.is_newcomer();
        Self {
            menu: Menu::at(if offers_lessons { Row::Learn } else { Row::Hunt } as usize),
            has_saved_hunt: cx.records.has_saved_hunt(SlotKind::Main),
            offers_lessons,
            other_hunts_at: 0,
            yard: None,
            next_step: cx.now + STEP,
            last_key: cx.now,
        }
    }

    fn line(&self, row: Row, theme: Theme) -> Line<'static> {
        let (name, about) = match row {
            Row::Hunt if self.has_saved_hunt => ("Continue", SAVED_HUNT),
            Row::Hunt => ("Hunt", "ten floors, with one life"),
            Row::Maps => ("Maps", "open yours, play ours, or paint one"),
            Row::Puzzles => ("Puzzles", "a course, and new ones without end"),
            Row::Learn if self.offers_lessons => ("Learn", "start here: six lessons, 5 minutes"),
            Row::Learn => ("Learn", "lessons, bestiary, study and arena"),
            Row::Records => ("Records", "totals, scores and replays"),
            Row::Settings => ("Settings", "theme, keys and mouse"),
        };
        let hue = if row == Row::Learn && self.offers_lessons { Hue::Good } else { Hue::Dim };
        let mut line =
            Line::from(vec![theme.span(fit(name, NAME_WIDTH), Hue::Text), theme.span(about, hue)]);
        if row == Row::Hunt && self.has_saved_hunt {
            line.push_span(theme.span("→ other hunts", Hue::Accent));
        }
        line
    }

    /// Moves the menu's `card` to below the name, and onto the edges of the yard's tiles.
    fn draw_yard(&mut self, canvas: &mut Canvas, card: &mut Rect) {
        let body = canvas.body();
        let largest = canvas.zoom.rows().unwrap_or(Zoom::LARGEST);
        let rows = (1..=largest).rfind(|&rows| has_room_for_yard(body, rows)).unwrap_or(1);
        let columns = (body.width / 2 / rows).min(60);
        let lines = (body.height / rows).min(36);
        let area = centred(body, columns * 2 * rows, lines * rows);
        card.y =
            area.y + ((area.height + Yard::SMALLEST.1 * rows - CARD_HEIGHT) / 2 - 1) / rows * rows;
        card.x -= (card.x - area.x) % (2 * rows);
        self.yard.take_if(|(built_for, _)| *built_for != (area, rows));
        let (_, yard) =
            self.yard.get_or_insert_with(|| ((area, rows), Yard::new(area, *card, rows)));
        yard.draw(canvas, area, rows);
    }

    fn hints(&self, canvas: &Canvas, cx: &Context) -> Vec<Hint> {
        let row = ROWS[self.menu.selected];
        let continues = row == Row::Hunt && self.has_saved_hunt;
        let deed = match row {
            Row::Learn if self.offers_lessons => "start",
            _ if continues => "continue",
            _ => "open",
        };
        let hints = [
            Some(canvas.hint(Action::Confirm, deed)),
            cx.has_parked_game.then(|| canvas.hint(Action::Cancel, "back to the map")),
            self.offers_lessons.then(|| canvas.hint(Action::SkipLessons, "skip the lessons")),
            continues.then(|| canvas.hint(Action::Step(Dir::E), "other hunts")),
            Some(canvas.up_down("choose")),
            Some(canvas.hint(Action::Help, "help")),
            Some(canvas.hint(Action::Quit, "quit")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn open(&mut self, row: Row, input: &Input, cx: &mut Context) -> Next {
        let wants_another =
            matches!(input, Input::Mouse(Gesture::Click, at) if at.x >= self.other_hunts_at);
        match row {
            Row::Hunt if self.has_saved_hunt && !wants_another => {
                Next::push(Opening::Hunt(HuntWish::Continue))
            }
            Row::Hunt => Next::push(HuntMenu::new(cx)),
            Row::Maps => Next::push(Opening::Maps),
            Row::Puzzles => Next::push(Opening::Puzzles),
            Row::Learn if self.offers_lessons => {
                self.offers_lessons = false;
                Next::push(lessons::first())
            }
            Row::Learn => Next::push(Picker::new(Shelf::Learn, cx)),
            Row::Records => Next::push(RecordsScreen::new(cx)),
            Row::Settings => Next::push(SettingsScreen::default()),
        }
    }
}

/// With so many `rows` to a tile.
fn has_room_for_yard(body: Rect, rows: u16) -> bool {
    body.width >= Yard::SMALLEST.0 * rows && body.height >= Yard::SMALLEST.1 * rows + CARD_HEIGHT
}

impl Screen for Title {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let body = canvas.body();
        let theme = canvas.theme;
        let has_yard = has_room_for_yard(body, 1);
        let mut card = centred(body, CARD_WIDTH, CARD_HEIGHT);
        if has_yard {
            self.draw_yard(canvas, &mut card);
        }
        let inside = canvas.card(
            card,
            if has_yard { "The hunter and the hunted" } else { "QUARRY" },
            Hue::Accent,
        );
        let lines = ROWS.map(|row| self.line(row, theme));
        self.menu.draw(canvas, inside, ROWS.len(), |index| lines[index].clone());
        // The pointer takes two columns.
        self.other_hunts_at = inside.x + 2 + NAME_WIDTH + SAVED_HUNT.len() as u16;
        canvas.hints(self.hints(canvas, cx));
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        self.last_key = cx.now;
        if self.offers_lessons && cx.action(Scope::Lesson, input) == Some(Action::SkipLessons) {
            cx.records.skip_lessons();
            self.offers_lessons = false;
            self.menu.selected = Row::Hunt as usize;
            return Next::Stay;
        }
        let action = cx.action(Scope::Menu, input);
        if let Some(Picked(index)) = self.menu.handle(input, action, ROWS.len()) {
            return self.open(ROWS[index], input, cx);
        }
        match action {
            Some(Action::Step(Dir::E)) if ROWS[self.menu.selected] == Row::Hunt => {
                Next::push(HuntMenu::new(cx))
            }
            Some(Action::Cancel | Action::Menu) if cx.has_parked_game => Next::Unpark,
            Some(Action::Cancel | Action::Menu) => Next::Stay,
            _ => Next::by_default(action),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Next> {
        if self.alarm(cx)? > cx.now {
            return None;
        }
        self.next_step = cx.now + STEP;
        self.yard.as_mut()?.1.step();
        Some(Next::Stay)
    }

    fn alarm(&self, cx: &Context) -> Option<Instant> {
        (cx.is_animated() && cx.now - self.last_key < ATTENTION).then_some(self.next_step)
    }

    fn resume(&mut self, cx: &mut Context) {
        let fresh = Self::new(cx);
        if fresh.has_saved_hunt && !self.has_saved_hunt {
            self.menu.selected = Row::Hunt as usize;
        }
        self.has_saved_hunt = fresh.has_saved_hunt;
        self.offers_lessons &= fresh.offers_lessons;
        self.last_key = cx.now;
    }
}
