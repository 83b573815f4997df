//! Starting a hunt: each hunter beside the record of its wins, the daily hunt, a seed, and practice.

use ratatui_core::text::{Line, Span};

use super::practice::Practice;
use super::{HuntWish, Next, Opening, Screen};
use crate::app::input::bindings::{Action, Scope};
use crate::app::input::keys::Key;
use crate::app::store::results::Results;
use crate::app::store::save::SlotKind;
use crate::app::tui::context::Context;
use crate::app::tui::input::Input;
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, Hint, Menu, Picked, centred, cut_foot, fit};
use crate::game::hunt::{Hunter, PREMISE, TOP_RANK, Terms, rule_of_rank};
use crate::grid::Dir;
use crate::text::{Named, capitalised};

const SIZE: (u16, u16) = (80, 22);
const ROWS: usize = Hunter::ALL.len() + EXTRAS.len();
/// The rows below the hunters.
const EXTRAS: [Row; 3] = [Row::Daily, Row::Seed, Row::Practice];
const DAILY: &str = "One hunt for each day, the same all over the world. It has a save of its own.";
const SEED: &str = "Type a number, and then choose a hunter. A seed always gives the same floors, so a friend can play your hunt.";
const PRACTICE: &str = "Play the floors of a place that you have seen. It counts for nothing, and leaves your saved hunt alone.";

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Hunter(Hunter),
    Daily,
    Seed,
    Practice,
}

impl Row {
    fn at(index: usize) -> Self {
        match Hunter::ALL.get(index) {
            Some(&hunter) => Self::Hunter(hunter),
            None => EXTRAS[index - Hunter::ALL.len()],
        }
    }
}

pub(super) struct HuntMenu {
    menu: Menu,
    /// The rank that is wanted. Each hunter gets as near to it as is open.
    rank: u32,
    seed: Option<u64>,
    has_saved_daily: bool,
}

impl HuntMenu {
    pub fn new(cx: &Context) -> Self {
        let Terms { hunter, rank, .. } = cx.results().last_hunt();
        let has_saved_daily = cx.records.has_saved_hunt(SlotKind::Daily);
        Self { menu: Menu::at(hunter as usize), rank, seed: None, has_saved_daily }
    }

    fn selected(&self) -> Row {
        Row::at(self.menu.selected)
    }

    fn terms(&self, hunter: Hunter, results: &Results) -> Terms {
        Terms { hunter, rank: self.rank.min(results.open_rank(hunter)), practice: None }
    }

    fn line(&self, row: Row, results: &Results, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        let is_selected = row == self.selected();
        let named = |name, about| Line::from(vec![theme.span(fit(name, 10), Hue::Text), about]);
        let dim = |about| theme.span(about, Hue::Dim);
        match (row, self.seed) {
            (Row::Hunter(hunter), _) => {
                let name = theme.span(fit(&capitalised(hunter.name()), 10), Hue::Text);
                let kit = theme.span(fit(hunter.row().kit, 25), Hue::Dim);
                let mut line = Line::from(vec![name, kit]);
                if has_grid(canvas) {
                    line.extend(wins(self.terms(hunter, results), is_selected, results, theme));
                }
                line
            }
            (Row::Daily, _) if self.has_saved_daily => named("Daily", dim("go on with it")),
            (Row::Daily, _) => named("Daily", dim("today's, the same for everyone")),
            (Row::Seed, None) if !is_selected => named("Seed", dim("by chance, or type one")),
            (Row::Seed, seed) => {
                let digits = seed.map(|it| it.to_string()).unwrap_or_default();
                named("Seed", theme.span(digits + if is_selected { "_" } else { "" }, Hue::Accent))
            }
            (Row::Practice, _) => named("Practice", dim("one place alone")),
        }
    }

    fn details(&self, canvas: &Canvas, width: u16, results: &Results) -> Vec<Line<'static>> {
        let Terms { hunter, rank, .. } = match self.selected() {
            Row::Hunter(hunter) => self.terms(hunter, results),
            Row::Daily => return canvas.wrapped(DAILY, width, Hue::Text),
            Row::Seed => return canvas.wrapped(SEED, width, Hue::Text),
            Row::Practice => return canvas.wrapped(PRACTICE, width, Hue::Text),
        };
        let rules: Vec<_> = (1..=rank).rev().filter_map(rule_of_rank).collect();
        let rules = if rules.is_empty() {
            "The hunt as it is. A win opens the next rank.".into()
        } else {
            rules.join(" ")
        };
        let style = canvas.wrapped(hunter.row().style, width, Hue::Text);
        [style, canvas.wrapped(&format!("Rank {rank}. {rules}"), width, Hue::Warning)].concat()
    }

    /// Returns whether the input was for the seed. A digit that would make it too large is dropped.
    fn type_seed(&mut self, input: &Input) -> bool {
        match (input, input.key().and_then(Key::typed).and_then(|it| it.to_digit(10))) {
            (_, Some(digit)) => {
                let longer = format!("{}{digit}", self.seed.unwrap_or(0));
                self.seed = longer.parse().ok().or(self.seed);
            }
            (Input::Key(Key::BACKSPACE), _) => {
                self.seed = self.seed.map(|seed| seed / 10).filter(|&seed| seed > 0)
            }
            (Input::Paste(text), _) => self.seed = text.trim().parse().ok().or(self.seed),
            _ => return false,
        }
        true
    }

    fn open(&mut self, cx: &Context) -> Next {
        let wish = match self.selected() {
            Row::Hunter(hunter) => HuntWish::New(self.terms(hunter, &cx.results()), self.seed),
            Row::Daily if self.has_saved_daily => HuntWish::ResumeDaily,
            Row::Daily => HuntWish::Daily(None),
            Row::Seed => {
                if self.seed.is_some() {
                    self.menu.selected = cx.results().last_hunt().hunter as usize;
                }
                return Next::Stay;
            }
            Row::Practice => return Next::push(Practice::new(cx)),
        };
        Next::replace(Opening::Hunt(wish))
    }
}

/// A grid cannot be read aloud. The details name the rank, and Records has the wins.
fn has_grid(canvas: &Canvas) -> bool {
    !canvas.is_plain()
}

/// A cell for each rank: its wins, a ring if it is open, and a dot if not.
fn wins(
    chosen: Terms,
    is_selected: bool,
    results: &Results,
    theme: Theme,
) -> impl Iterator<Item = Span<'static>> {
    (0..=TOP_RANK).map(move |rank| {
        let (sign, hue) = match results.wins(Terms { rank, ..chosen }) {
            0 if rank <= results.open_rank(chosen.hunter) => ('o', Hue::Text),
            0 => ('·', Hue::Dim),
            wins => (char::from_digit(wins, 10).unwrap_or('+'), Hue::Good),
        };
        theme.span(
            if is_selected && rank == chosen.rank {
                format!("[{sign}]")
            } else {
                format!(" {sign} ")
            },
            hue,
        )
    })
}

impl Screen for HuntMenu {
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let inside = canvas.card(centred(canvas.body(), SIZE.0, SIZE.1), "Hunt", Hue::Accent);
        let mut top = canvas.wrapped(PREMISE, inside.width, Hue::Dim);
        top.push(Line::default());
        if has_grid(canvas) {
            let ranks: String = (0..=TOP_RANK).map(|rank| format!("{rank:>2} ")).collect();
            top.push(theme.span(format!("{:>37}{ranks}", "Wins at rank "), Hue::Dim).into());
        }
        // In a small window the choice matters more than the story.
        let spare = usize::from(inside.height).saturating_sub(ROWS);
        let rest = canvas.lines(inside, top.split_off(top.len().saturating_sub(spare)));
        let [list, foot] = cut_foot(rest, rest.height.saturating_sub(ROWS as u16 + 1));
        let results = cx.results();
        let rows: Vec<_> = (0..ROWS).map(|it| self.line(Row::at(it), &results, canvas)).collect();
        self.menu.draw(canvas, list, ROWS, |index| rows[index].clone());
        canvas.lines(foot, self.details(canvas, foot.width, &results));
        let mut hints = vec![canvas.up_down("choose")];
        match self.selected() {
            Row::Hunter(_) => {
                hints.extend([canvas.left_right("rank"), canvas.hint(Action::Confirm, "start")])
            }
            Row::Seed => hints.extend([
                Hint("0-9".into(), "type"),
                canvas.hint(Action::Confirm, "choose a hunter"),
            ]),
            Row::Daily | Row::Practice => hints.push(canvas.hint(Action::Confirm, "start")),
        }
        hints.extend([canvas.hint(Action::Cancel, "back"), canvas.hint(Action::Quit, "quit")]);
        canvas.hints(hints);
    }

    fn handle(&mut self, input: &Input, cx: &mut Context) -> Next {
        if self.selected() == Row::Seed && self.type_seed(input) {
            return Next::Stay;
        }
        let action = cx.action(Scope::Menu, input);
        if let Some(Picked(_)) = self.menu.handle(input, action, ROWS) {
            return self.open(cx);
        }
        if let (Row::Hunter(hunter), Some(Action::Step(dir))) = (self.selected(), action) {
            let results = cx.results();
            let rank = self.terms(hunter, &results).rank;
            match dir {
                Dir::W => self.rank = rank.saturating_sub(1),
                Dir::E => self.rank = results.open_rank(hunter).min(rank + 1),
                _ => {}
            }
        }
        Next::by_default(action)
    }
}
