//! Choosing a place to practise, among those that have been seen.

use ratatui_core::text::Line;

use super::{HuntWish, Next, Opening, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred, cut_foot, fit};
use crate::content::Place;
use crate::game::hunt::{Hunter, Terms};
use crate::grid::Dir;
use crate::text::Named;

const SIZE: (u16, u16) = (64, 14);
const ROWS: usize = Place::ALL.len();

pub(super) struct Practice {
    menu: Menu,
    hunter: Hunter,
}

impl Practice {
    pub fn new(cx: &Context) -> Self {
        let first = (0..ROWS).find(|&row| seen_place(row, cx).is_some());
        Self { menu: Menu::at(first.unwrap_or(0)), hunter: cx.results().last_hunt().hunter }
    }
}

fn seen_place(row: usize, cx: &Context) -> Option<Place> {
    Some(Place::ALL[row]).filter(|place| cx.records.places_seen().contains(place))
}

impl Screen for Practice {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let title = format!("Practice, as the {}", self.hunter);
        let inside = canvas.card(centred(canvas.body(), SIZE.0, SIZE.1), &title, Hue::Accent);
        let [list, foot] = cut_foot(inside, inside.height.saturating_sub(ROWS as u16 + 1));
        self.menu.draw(canvas, list, ROWS, |row| match seen_place(row, cx).map(Place::row) {
            Some(place) => Line::from(vec![
                theme.span(fit(place.title, 13), Hue::Text),
                theme.span(place.task.row().offer, Hue::Dim),
            ]),
            None => theme.span("not yet seen", Hue::Dim).into(),
        });
        let about = seen_place(self.menu.selected, cx)
            .map_or("Reach this place in a hunt, and you can practise it.", |it| it.row().rule);
        canvas.prose(foot, about, Hue::Text);
        canvas.hints([
            canvas.up_down("place"),
            canvas.left_right("hunter"),
            canvas.hint(Action::Confirm, "start"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        match (self.menu.handle(input, action, ROWS), action.and_then(Action::step)) {
            (Some(Picked(row)), _) => {
                if let Some(place) = seen_place(row, cx) {
                    let terms = Terms { hunter: self.hunter, rank: 0, practice: Some(place) };
                    return Next::push(Opening::Hunt(HuntWish::New(terms, None)));
                }
            }
            (_, Some(Dir::W)) => self.hunter = self.hunter.cycled(-1),
            (_, Some(Dir::E)) => self.hunter = self.hunter.cycled(1),
            _ => return Next::by_default(action),
        }
        Next::Stay
    }
}
