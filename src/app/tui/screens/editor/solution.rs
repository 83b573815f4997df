//! Whether the map can be won as it stands. It is solved on another thread after each change.

use std::collections::VecDeque;

use super::document::Document;
use super::problems::as_saved;
use crate::app::session::Inquiry;
use crate::app::tui::theme::Hue;
use crate::game::proof::{Budget, Verdict, appraise};
use crate::game::{Game, GoalView, Options};
use crate::map::{Draft, Map};
use crate::text::capitalised;

/// A larger map is not tried.
const MOST_TILES: usize = 64 * 64;
/// Each change is compared with all that are remembered, so they are few.
const MOST_REMEMBERED: usize = 64;

#[derive(Clone)]
pub(super) struct Finding {
    pub words: (String, Hue),
    /// Why the map cannot be won, if it cannot.
    pub obstacle: Option<String>,
}

impl Finding {
    pub fn plain(text: impl Into<String>, hue: Hue) -> Self {
        Self { words: (text.into(), hue), obstacle: None }
    }
}

/// What has been found of the latest maps, so that an undo or a visit to the list solves nothing twice.
#[derive(Default)]
pub(super) struct Memory(VecDeque<(Draft, Finding)>);

impl Memory {
    pub fn recall(&self, draft: &Draft) -> Option<Finding> {
        self.0.iter().find(|it| it.0 == *draft).map(|it| it.1.clone())
    }

    pub fn note(&mut self, draft: Draft, finding: Finding) {
        self.0.push_front((draft, finding));
        self.0.truncate(MOST_REMEMBERED);
    }
}

#[derive(Default)]
pub(super) struct Solution {
    pub finding: Option<Finding>,
    pub memory: Memory,
    inquiry: Option<Inquiry<Option<Finding>>>,
    progress: Progress,
}

/// With the map as it stands.
#[derive(Default, PartialEq)]
enum Progress {
    Due,
    Asked,
    #[default]
    Done,
}

impl Solution {
    pub fn note_change(&mut self, document: &Document) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.call_off();
        }
        self.finding = self.memory.recall(document.draft());
        self.progress = Progress::Done;
        if self.finding.is_none() && document.draft().tiles.cells().len() <= MOST_TILES {
            self.finding = Some(Finding::plain("Solving...", Hue::Dim));
            self.progress = Progress::Due;
        }
    }

    pub fn is_pending(&self) -> bool {
        self.progress == Progress::Due || self.inquiry.is_some()
    }

    /// Returns whether there is news. One search ends before the next starts, since a search that
    /// is called off may still be waiting for a table.
    pub fn poll(&mut self, document: &Document, budget: u64) -> bool {
        if let Some(win) = self.inquiry.as_ref().and_then(Inquiry::better_win)
            && self.progress == Progress::Asked
        {
            let words = format!("Won in {} or fewer...", win.turns);
            self.finding = Some(Finding::plain(words, Hue::Good));
            return true;
        }
        let answer = self.inquiry.as_mut().and_then(Inquiry::answer);
        self.inquiry.take_if(|it| !it.is_pending());
        if self.inquiry.is_none() && self.progress == Progress::Due {
            let draft = document.draft().clone();
            self.inquiry = Some(Inquiry::start(budget, move |budget| solve(&draft, budget)));
            self.progress = Progress::Asked;
            return false;
        }
        let Some(finding) = answer.filter(|_| self.progress == Progress::Asked) else {
            return false;
        };
        if let Some(finding) = &finding {
            self.memory.note(document.draft().clone(), finding.clone());
        }
        self.finding = finding;
        self.progress = Progress::Done;
        true
    }
}

/// `None` if it is too large, or cannot be played.
pub(super) fn solve(draft: &Draft, budget: &mut Budget) -> Option<Finding> {
    let map = as_saved(draft).ok().filter(|_| draft.tiles.cells().len() <= MOST_TILES)?;
    let mut game = Game::on_map(&map, "", Options::default()).ok()?;
    let appraisal = appraise(&game, budget);
    let words = capitalised(&appraisal.to_string());
    let wrong_par = draft.header.par.filter(|&par| appraisal.verdict.fault(Some(par)).is_some());
    Some(match (&appraisal.verdict, wrong_par) {
        (Verdict::Unknown, _) => Finding::plain(words + ".", Hue::Dim),
        (Verdict::Impossible, _) => Finding {
            words: (words + ".", Hue::Warning),
            obstacle: Some(obstacle(&map, &mut game)),
        },
        (_, Some(par)) => Finding::plain(format!("{words}, but par is {par}."), Hue::Warning),
        (_, None) => Finding::plain(words + ".", Hue::Good),
    })
}

fn obstacle(map: &Map, game: &mut Game) -> String {
    match map.survey().problems.first() {
        Some(problem) => capitalised(problem) + ".",
        None if game.scene().goal == GoalView::Wander => {
            "It has no goal: paint an exit, some loot, or a monster to catch.".into()
        }
        None if map.monsters.is_empty() => "No order of moves gets through it.".into(),
        None => "No order of moves gets past its monsters, with these hearts and flips.".into(),
    }
}
