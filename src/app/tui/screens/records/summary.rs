//! The page of totals.

use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};

use super::plot;
use crate::app::input::bindings::Action;
use crate::app::store::results::{MapId, Results, Standing};
use crate::app::store::scores::Score;
use crate::app::store::totals::{Tally, Totals};
use crate::app::tui::input::{Gesture, Input};
use crate::app::tui::theme::{Hue, Theme};
use crate::app::tui::widgets::{Canvas, fit, fold};
use crate::content::Place;
use crate::game::proof::puzzle::Grade;
use crate::map::bundled::{Bundled, LESSONS, PUZZLES};
use crate::text::{Named, capitalised};

const NAME_WIDTH: u16 = 12;
const COLUMN_WIDTH: u16 = 25;
/// In words, the hunts that stand for the plot.
const MOST_TOLD: usize = 10;

pub(super) struct Summary {
    hunts: Vec<Score>,
    totals: Totals,
    /// Two rows of a name and a figure each: of the hunts, and of the maps.
    figures: [Vec<(&'static str, String)>; 2],
    top: usize,
}

impl Summary {
    pub fn of(results: &Results) -> Self {
        let hunts = results.hunts();
        let totals = Totals::of(&hunts);
        let of_hunts = vec![
            ("Hunts won", in_words(totals.hunts)),
            ("Best score", totals.best_score.to_string()),
            ("Streak", totals.streak.to_string()),
            ("Longest streak", totals.longest_streak.to_string()),
        ];
        Self { figures: [of_hunts, of_maps(results)], hunts, totals, top: 0 }
    }

    pub fn scroll(&mut self, input: &Input, action: Option<Action>) {
        let rows = match (input, action) {
            (Input::Mouse(Gesture::ScrollUp, _), _) | (_, Some(Action::MenuUp)) => -1,
            (Input::Mouse(Gesture::ScrollDown, _), _) | (_, Some(Action::MenuDown)) => 1,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
    }

    /// Returns whether some of it is out of view.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> bool {
        let lines = if canvas.is_plain() {
            self.in_sentences(canvas.theme)
        } else {
            self.lines(area, canvas.theme)
        };
        let hidden = lines.len().saturating_sub(area.height.into());
        self.top = self.top.min(hidden);
        canvas.lines(area, lines.into_iter().skip(self.top));
        hidden > 0
    }

    fn lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        let figure = |(name, value): &(&str, String)| {
            [
                theme.span(format!("{name} "), Hue::Dim),
                theme.strong(format!("{value}   "), Hue::Text),
            ]
        };
        let mut lines = Vec::new();
        for figures in &self.figures {
            lines.extend(fold(figures.iter().flat_map(figure).collect(), area.width));
        }
        let columns = self.columns(theme);
        for abreast in columns.chunks((area.width / COLUMN_WIDTH).max(1).into()) {
            lines.push(Line::default());
            lines.extend(side_by_side(abreast));
        }
        lines.push(Line::default());
        if self.hunts.is_empty() {
            lines.push(theme.span("No hunt has ended yet.", Hue::Dim).into());
        } else {
            let heading = "The floor that each hunt came to, the latest last";
            lines.push(theme.strong(heading, Hue::Accent).into());
            let height = area.height.saturating_sub(lines.len() as u16);
            lines.extend(plot::lines(&self.hunts, area.width, height, theme));
        }
        lines
    }

    /// Columns that stood side by side would be read across, and a plot not at all.
    fn in_sentences(&self, theme: Theme) -> Vec<Line<'static>> {
        let figure = |(name, value): &(&str, String)| format!("{name} {value}. ");
        let mut lines =
            Vec::from_iter(self.figures.iter().map(|it| it.iter().map(figure).collect()));
        for mut column in self.columns(theme) {
            column.retain(|cell| !cell.content.trim_end().ends_with('-'));
            lines.extend((column.len() > 1).then(|| Line::from(column)));
        }
        let latest = self.hunts.iter().rev().take(MOST_TOLD).map(|hunt| hunt.depth.to_string());
        lines.push(match Vec::from_iter(latest).join(", ") {
            floors if floors.is_empty() => "No hunt has ended yet.".into(),
            floors => {
                format!("The floor that each hunt came to, the latest first: {floors}.").into()
            }
        });
        lines
    }

    fn columns(&self, theme: Theme) -> [Vec<Span<'static>>; 3] {
        let heading = |text| theme.strong(fit(text, COLUMN_WIDTH), Hue::Accent);
        let cell = |name: &str, value: String, hue| {
            let name = fit(&capitalised(name), NAME_WIDTH);
            theme.span(fit(&format!("{name}{value}"), COLUMN_WIDTH), hue)
        };
        let wins = |name: &str, tally: Tally| match tally {
            Tally { played: 0, .. } => cell(name, "-".into(), Hue::Dim),
            Tally { won: 0, .. } => cell(name, in_words(tally), Hue::Text),
            _ => cell(name, in_words(tally), Hue::Good),
        };
        let Totals { by_hunter, by_place, killers, .. } = &self.totals;
        let mut hunters = vec![heading("Wins by hunter")];
        hunters.extend(by_hunter.iter().map(|&(hunter, tally)| wins(hunter.name(), tally)));
        let mut places = vec![heading("Wins by place")];
        places.extend(by_place.iter().map(|&(place, tally)| wins(place.row().title, tally)));
        let mut deaths = vec![heading("Killed by")];
        let killers = killers.iter().take(Place::ALL.len());
        deaths.extend(killers.map(|(name, times)| cell(name, times.to_string(), Hue::Text)));
        [hunters, places, deaths]
    }
}

fn of_maps(results: &Results) -> Vec<(&'static str, String)> {
    let standings = |course: &[Bundled]| -> Vec<_> {
        course
            .iter()
            .filter_map(|map| results.standing(&MapId::named(map.name), map.par()))
            .collect()
    };
    let puzzles = standings(PUZZLES);
    let at_par = puzzles.iter().filter(|&&it| it == Standing::AtPar).count();
    let tallies = Grade::ALL.iter().map(|grade| results.tally(&format!("{grade}/")));
    let generated: usize = tallies.map(|(unaided, aided)| unaided + aided).sum();
    vec![
        ("Puzzles solved", in_words(Tally { won: puzzles.len(), played: PUZZLES.len() })),
        ("At par", at_par.to_string()),
        ("Generated", generated.to_string()),
        ("Lessons", in_words(Tally { won: standings(LESSONS).len(), played: LESSONS.len() })),
    ]
}

fn in_words(Tally { won, played }: Tally) -> String {
    format!("{won} of {played}")
}

fn side_by_side(columns: &[Vec<Span<'static>>]) -> Vec<Line<'static>> {
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    let blank = || Span::raw(fit("", COLUMN_WIDTH));
    let line =
        |row: usize| columns.iter().map(|it| it.get(row).cloned().unwrap_or_else(blank)).collect();
    (0..height).map(line).collect()
}
