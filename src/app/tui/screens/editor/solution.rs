//! Whether the map can be won as it stands. It is solved on another thread after each change.

use super::document::Document;
use super::problems::as_saved;
use crate::app::session::Inquiry;
use crate::app::tui::theme::Hue;
use crate::game::proof::{Appraisal, Budget, Verdict, appraise};
use crate::game::{Game, Options};
use crate::map::Draft;
use crate::text::capitalised;

/// A larger map is not tried.
const MOST_TILES: usize = 64 * 64;

#[derive(Default)]
pub(super) struct Solution {
    pub words: Option<(String, Hue)>,
    inquiry: Option<Inquiry<Option<(String, Hue)>>>,
    /// Whether the map has changed since the latest search began.
    is_due: bool,
}

impl Solution {
    pub fn note_change(&mut self, document: &Document) {
        self.is_due = document.draft().tiles.cells().len() <= MOST_TILES;
        self.words = self.is_due.then(|| ("Solving...".into(), Hue::Dim));
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.call_off();
        }
    }

    pub fn is_pending(&self) -> bool {
        self.is_due || self.inquiry.is_some()
    }

    /// Returns whether there is news. One search ends before the next starts, since a search that
    /// is called off may still be waiting for a table.
    pub fn poll(&mut self, document: &Document, budget: u64) -> bool {
        let answer = self.inquiry.as_mut().and_then(Inquiry::answer);
        self.inquiry.take_if(|it| !it.is_pending());
        if self.inquiry.is_none() && std::mem::take(&mut self.is_due) {
            let draft = document.draft().clone();
            self.inquiry = Some(Inquiry::start(budget, move |budget| solve(&draft, budget)));
            return false;
        }
        answer.filter(|_| self.words.is_some()).map(|words| self.words = words).is_some()
    }
}

/// `None` if it is too large, or cannot be played.
pub(super) fn solve(draft: &Draft, budget: &mut Budget) -> Option<(String, Hue)> {
    let map = as_saved(draft).ok().filter(|_| draft.tiles.cells().len() <= MOST_TILES)?;
    let game = Game::on_map(&map, "", Options::default()).ok()?;
    let appraisal = appraise(&game, budget);
    let words = capitalised(&appraisal.to_string());
    let Appraisal { verdict, .. } = appraisal;
    Some(match (&verdict, draft.header.par.filter(|&par| verdict.fault(Some(par)).is_some())) {
        (Verdict::Unknown, _) => (words + ".", Hue::Dim),
        (Verdict::Impossible, _) => (words + ".", Hue::Warning),
        (_, Some(par)) => (format!("{words}, but par is {par}."), Hue::Warning),
        (_, None) => (words + ".", Hue::Good),
    })
}
