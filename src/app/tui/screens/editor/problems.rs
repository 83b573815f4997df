//! What is wrong with the map as it stands. A large map is surveyed on another thread.

use std::thread::JoinHandle;

use super::document::Document;
use crate::app::tui::theme::Hue;
use crate::game::header_faults;
use crate::map::{Draft, Map};
use crate::text::capitalised;

/// Up to this many tiles a survey takes less time than a frame, and so is made at once.
const SMALL_MAP: usize = 64 * 64;
const NONE: &str = "No problems.";

pub(super) struct Problems {
    /// From the latest survey that has ended.
    verdict: (String, Hue),
    survey: Option<JoinHandle<(String, Hue)>>,
    /// Whether the map has changed since the latest survey began.
    is_due: bool,
}

impl Problems {
    pub fn of(document: &Document) -> Self {
        let verdict = ("Checking the map...".into(), Hue::Dim);
        let mut problems = Self { verdict, survey: None, is_due: false };
        problems.note_change(document);
        problems
    }

    pub fn note_change(&mut self, document: &Document) {
        self.is_due = document.draft().tiles.cells().len() > SMALL_MAP;
        if !self.is_due {
            self.verdict = judge(document.draft());
            self.survey = None;
        }
    }

    /// With the reason that the map cannot be won, if the survey has not given it.
    pub fn beside(&self, obstacle: Option<&str>) -> (String, Hue) {
        let (problems, hue) = self.verdict.clone();
        match obstacle.filter(|&obstacle| !problems.contains(obstacle)) {
            Some(obstacle) if problems == NONE => (obstacle.into(), Hue::Warning),
            Some(obstacle) => (format!("{obstacle} {problems}"), hue),
            None => (problems, hue),
        }
    }

    /// Collects a survey that has ended and starts one that is due. Returns whether there is news.
    pub fn poll(&mut self, document: &Document) -> bool {
        let ended = self.survey.take_if(|survey| survey.is_finished());
        if self.survey.is_none() && std::mem::take(&mut self.is_due) {
            let copy = document.copy();
            self.survey = Some(std::thread::spawn(move || copy.read(judge)));
        }
        let Some(Ok(verdict)) = ended.map(JoinHandle::join) else { return false };
        self.verdict = verdict;
        true
    }
}

/// The map as it will be played once it is saved.
pub(super) fn as_saved(draft: &Draft) -> Result<Map, String> {
    let mut map = draft.finish(&mut Vec::new()).map_err(|flaw| flaw.to_string())?;
    if draft.needs_no_monsters_said() {
        map.header.monsters = Some(0);
    }
    Ok(map)
}

fn judge(draft: &Draft) -> (String, Hue) {
    let mut notes = Vec::new();
    let (notes, hue) = match draft.finish(&mut notes) {
        Ok(map) => ([notes, map.survey().problems, header_faults(&map)].concat(), Hue::Warning),
        Err(flaw) => (vec![format!("{flaw}: {}", flaw.cure())], Hue::Chase),
    };
    let sentences: Vec<_> = notes.iter().map(|note| capitalised(note) + ".").collect();
    if notes.is_empty() { (NONE.into(), Hue::Dim) } else { (sentences.join(" "), hue) }
}
