//! Records: the totals, the scores and the replays, on a page each.

mod games;
mod plot;
mod summary;

use ratatui_core::layout::{Position, Rect};
use ratatui_core::text::{Line, Span};

use super::{Next, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::tui::context::Context;
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, centred, row};
use crate::grid::Dir;
use crate::text::Named;
use games::Games;
use summary::Summary;

const LARGEST: (u16, u16) = (100, 30);
const TAB_WIDTH: u16 = 11;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
enum Tab {
    Totals,
    Scores,
    Replays,
}

pub(super) struct RecordsScreen {
    tab: Tab,
    /// Where the names of the tabs were last drawn.
    tab_bar: Rect,
    summary: Summary,
    scores: Games,
    replays: Games,
}

impl RecordsScreen {
    pub fn new(cx: &mut Context) -> Self {
        cx.records.refresh();
        cx.notices.extend(cx.records.warning());
        Self {
            tab: Tab::Totals,
            tab_bar: Rect::ZERO,
            summary: Summary::of(&cx.results()),
            scores: Games::of_scores(cx),
            replays: Games::of_replays(cx),
        }
    }

    fn games(&mut self) -> Option<&mut Games> {
        match self.tab {
            Tab::Totals => None,
            Tab::Scores => Some(&mut self.scores),
            Tab::Replays => Some(&mut self.replays),
        }
    }

    fn tab_at(&self, point: Position) -> Option<Tab> {
        let bar = Some(self.tab_bar).filter(|bar| bar.contains(point))?;
        Tab::ALL.get(usize::from((point.x - bar.x) / TAB_WIDTH)).copied()
    }
}

impl Screen for RecordsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let theme = canvas.theme;
        let card = centred(canvas.body(), LARGEST.0, LARGEST.1);
        let inside = canvas.card(card, "Records", Hue::Accent);
        let name = |&tab: &Tab| {
            let (text, style) = if tab == self.tab {
                (format!("[{}]", tab.name()), theme.block(Hue::Accent))
            } else {
                (tab.name().into(), theme.ink(Hue::Text))
            };
            Span::styled(format!("{text:^0$}", TAB_WIDTH.into()), style)
        };
        let page = canvas.lines(inside, [Tab::ALL.iter().map(name).collect(), Line::default()]);
        self.tab_bar = row(inside, 0);
        let mut hints = vec![canvas.left_right("page")];
        let can_delete = self.tab == Tab::Replays;
        match self.games() {
            Some(games) => {
                games.draw(canvas, page);
                if !games.is_empty() {
                    hints.extend([canvas.up_down("choose"), canvas.hint(Action::Confirm, "watch")]);
                    hints.extend(can_delete.then(|| canvas.hint(Action::MenuDelete, "delete")));
                }
            }
            None => {
                let is_cut = self.summary.draw(canvas, page);
                hints.extend(is_cut.then(|| canvas.up_down("scroll")));
            }
        }
        hints.extend([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        canvas.hints(hints);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let clicked =
            if let &Input::Mouse(Gesture::Click, at) = input { self.tab_at(at) } else { None };
        match (action, clicked) {
            (_, Some(tab)) => self.tab = tab,
            (Some(Action::Step(Dir::E) | Action::Flip), _) => self.tab = self.tab.cycled(1),
            (Some(Action::Step(Dir::W)), _) => self.tab = self.tab.cycled(-1),
            (Some(Action::MenuDelete), _) if self.tab == Tab::Replays => {
                return self.replays.ask_to_delete();
            }
            _ => match self.games() {
                Some(games) => return games.handle(input, action, cx),
                None => self.summary.scroll(input, action),
            },
        }
        Next::by_default(action)
    }

    /// A game that was taken up from a replay has added one of its own.
    fn resume(&mut self, cx: &mut Context) {
        self.replays.renew(Games::of_replays(cx));
    }
}
