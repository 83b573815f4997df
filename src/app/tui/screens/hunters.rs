//! Choosing a hunter and a rank, beside the record of what each has won.

use ratatui::text::{Line, Span};

use super::practice::Practice;
use super::{Next, Opening, RunWish, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::store::results::Results;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, Menu, Picked, centred, cut_foot, fit};
use crate::game::run::{Hunt, Hunter, PREMISE, TOP_RANK, rule_of_rank};
use crate::grid::Dir;
use crate::text::{Named, capitalised};

const SIZE: (u16, u16) = (80, 22);
/// The hunters, and then practice.
const ROWS: usize = Hunter::ALL.len() + 1;
const PRACTICE: &str = "Play the floors of a place that you have seen. It counts for nothing, and leaves your saved hunt alone.";

pub(super) struct Hunters {
    menu: Menu,
    /// The rank that is wanted. Each hunter gets as near to it as is open.
    rank: u32,
}

impl Hunters {
    pub fn new(cx: &Context) -> Self {
        let Hunt { hunter, rank, .. } = cx.results().last_hunt();
        Self { menu: Menu::at(hunter as usize), rank }
    }

    fn hunt(&self, row: usize, results: &Results) -> Option<Hunt> {
        Hunter::ALL.get(row).map(|&hunter| Hunt {
            hunter,
            rank: self.rank.min(results.open_rank(hunter)),
            practice: None,
        })
    }

    fn details(&self, canvas: &Canvas, width: u16, results: &Results) -> Vec<Line<'static>> {
        let Some(Hunt { hunter, rank, .. }) = self.hunt(self.menu.selected, results) else {
            return canvas.wrapped(PRACTICE, width, Hue::Text);
        };
        let rules: Vec<_> = (1..=rank).rev().filter_map(rule_of_rank).collect();
        let rules = if rules.is_empty() {
            "The hunt as it is. A win opens the next rank.".into()
        } else {
            rules.join(" ")
        };
        let style = canvas.wrapped(hunter.row().style, width, Hue::Text);
        [
            style,
            vec![Line::default()],
            canvas.wrapped(&format!("Rank {rank}. {rules}"), width, Hue::Warning),
        ]
        .concat()
    }
}

/// A cell for each rank: its wins, a ring if it is open, and a dot if not.
fn wins(
    chosen: Hunt,
    is_selected: bool,
    results: &Results,
    theme: Theme,
) -> impl Iterator<Item = Span<'static>> {
    (0..=TOP_RANK).map(move |rank| {
        let (mark, hue) = match results.wins(Hunt { rank, ..chosen }) {
            0 if rank <= results.open_rank(chosen.hunter) => ('o', Hue::Text),
            0 => ('·', Hue::Dim),
            wins => (char::from_digit(wins, 10).unwrap_or('+'), Hue::Good),
        };
        theme.span(
            if is_selected && rank == chosen.rank {
                format!("[{mark}]")
            } else {
                format!(" {mark} ")
            },
            hue,
        )
    })
}

impl Screen for Hunters {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let inside = canvas.card(centred(canvas.body(), SIZE.0, SIZE.1), "Hunters", Hue::Accent);
        let mut top = canvas.wrapped(PREMISE, inside.width, Hue::Dim);
        let ranks: String = (0..=TOP_RANK).map(|rank| format!("{rank:>2} ")).collect();
        top.extend([
            Line::default(),
            theme.span(format!("{:>37}{ranks}", "Wins at rank "), Hue::Dim).into(),
        ]);
        // In a small window the choice matters more than the story.
        let spare = usize::from(inside.height).saturating_sub(ROWS);
        let rest = canvas.lines(inside, top.split_off(top.len().saturating_sub(spare)));
        let [list, foot] = cut_foot(rest, rest.height.saturating_sub(ROWS as u16 + 1));
        let row = |index| match self.hunt(index, &cx.results()) {
            Some(hunt) => {
                let name = theme.span(fit(&capitalised(hunt.hunter.name()), 10), Hue::Text);
                let kit = theme.span(fit(hunt.hunter.row().kit, 25), Hue::Dim);
                [name, kit]
                    .into_iter()
                    .chain(wins(hunt, index == self.menu.selected, &cx.results(), theme))
                    .collect()
            }
            None => Line::from(vec![
                theme.span(fit("Practice", 10), Hue::Text),
                theme.span("one place alone", Hue::Dim),
            ]),
        };
        let rows: Vec<_> = (0..ROWS).map(row).collect();
        self.menu.draw(canvas, list, ROWS, |index| rows[index].clone());
        canvas.lines(foot, self.details(canvas, foot.width, &cx.results()));
        canvas.hints([
            canvas.up_down("hunter"),
            canvas.left_right("rank"),
            canvas.hint(Action::Confirm, "start"),
            canvas.hint(Action::Cancel, "back"),
            canvas.hint(Action::Quit, "quit"),
        ]);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        let action = cx.action(Scope::Menu, input);
        let picked = self.menu.handle(input, action, ROWS);
        let hunt = self.hunt(self.menu.selected, &cx.results());
        match (picked, action.and_then(Action::step), hunt) {
            (Some(Picked(_)), _, Some(hunt)) => {
                return Next::replace(Opening::Run(RunWish::New(hunt, None)));
            }
            (Some(Picked(_)), _, None) => return Next::push(Practice::new(cx)),
            (_, Some(Dir::W), Some(hunt)) => self.rank = hunt.rank.saturating_sub(1),
            (_, Some(Dir::E), Some(hunt)) => {
                self.rank = cx.results().open_rank(hunt.hunter).min(hunt.rank + 1)
            }
            _ => return Next::by_default(action),
        }
        Next::Stay
    }
}
