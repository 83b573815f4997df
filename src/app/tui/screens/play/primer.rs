//! Before a puzzle's first move: a card of whatever is in it that the player has not met.

use ratatui_core::layout::Rect;

use super::idea::Idea;
use crate::app::input::bindings::Action;
use crate::app::session::{Records, Session};
use crate::app::store::results::Results;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Square, centred, cut_foot, cut_right, portraits, wrap};
use crate::map::Tile;

const WIDTH: u16 = 72;
const NARROWEST: u16 = 36;
/// Between a picture and its words.
const GAP: u16 = 2;
/// The frame, and the line that names the key.
const TRIM: u16 = 3;

pub(super) struct Primer {
    ideas: Vec<(Idea, Tile)>,
}

impl Primer {
    /// `None` unless it is a puzzle, at its start, with something new in it.
    pub fn of(session: &Session, results: &Results) -> Option<Self> {
        if !session.origin.map()?.is_puzzle() || session.scene.turn > 0 {
            return None;
        }
        let mut ideas = Idea::all_in(&session.scene);
        ideas.retain(|(idea, _)| !results.has_shown(idea.name()));
        (!ideas.is_empty()).then_some(Self { ideas })
    }

    pub fn note_as_met(&self, records: &Records) {
        for (idea, _) in &self.ideas {
            records.note_tip(idea.name());
        }
    }

    /// The rows that each idea takes, in a card of that `width` with pictures of so many `rows`.
    fn heights(&self, width: u16, rows: u16) -> impl Iterator<Item = u16> {
        let text_width = width.saturating_sub(4 + 2 * rows + GAP);
        self.ideas.iter().map(move |it| (wrap(&it.0.text(), text_width).len() as u16).max(rows))
    }

    /// The pictures are as large as the board's tiles, which have `tile_rows`, if they all fit.
    pub fn draw(&self, canvas: &mut Canvas, board: Rect, tile_rows: u16) {
        // It keeps off the panel if it can, so that the hearts and the turn stay in view.
        let clear = Rect { y: 0, height: board.bottom(), ..board };
        let fits = clear.width >= NARROWEST
            && self.heights(WIDTH.min(clear.width), 1).sum::<u16>() + TRIM <= clear.height;
        let body = if fits { clear } else { canvas.body() };
        let width = WIDTH.min(body.width);
        let height = |rows, spacing| {
            self.heights(width, rows).map(|it| it + spacing).sum::<u16>() + spacing + TRIM
        };
        let roomy = (1..=tile_rows).rfind(|&rows| height(rows, 1) <= body.height);
        let (rows, spacing) = roomy.map_or((1, 0), |rows| (rows, 1));
        let card = centred(body, width, height(rows, spacing));
        let [mut rest, foot] = cut_foot(canvas.card(card, "New in this puzzle", Hue::Accent), 1);
        for ((idea, tile), height) in self.ideas.iter().zip(self.heights(width, rows)) {
            rest = below(rest, spacing);
            let [picture, words] = cut_right(rest, rest.width.saturating_sub(2 * rows + GAP));
            canvas.lines(picture, portraits(canvas, &[Square::of_tile(*tile)], rows));
            canvas.prose(words, &idea.text(), Hue::Text);
            rest = below(rest, height);
        }
        let key = canvas.hint_line([canvas.hint(Action::Confirm, "begin")], foot.width);
        canvas.render(foot, key.centered());
    }
}

fn below(area: Rect, rows: u16) -> Rect {
    cut_foot(area, area.height.saturating_sub(rows))[1]
}
