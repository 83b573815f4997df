//! What the screen says beside the game's log.

use super::clues::Clues;
use super::tips::{Tip, is_warden_near};
use crate::app::input::bindings::{Action, Bindings};
use crate::app::session::{Origin, Records, Session};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::content::Place;
use crate::game::{GoalView, Scene};
use crate::text::capitalised;

/// So many turns without progress on a task.
const STUCK: u32 = 25;

#[derive(Default)]
pub(super) struct Notes {
    /// An answer to the last key.
    pub remark: Option<(String, Hue)>,
    /// Why the map's file cannot be reloaded.
    pub file_fault: Option<String>,
    /// Shown until the next command.
    pub tip: Option<Tip>,
    pub clues: Clues,
    /// The turn on which the goal last changed.
    last_progress: u32,
}

impl Notes {
    /// With what there is to say before the first key.
    pub fn opening(session: &Session) -> Self {
        let caveat = session.fault.clone().or_else(|| session.origin.map()?.caveat.clone());
        let remark = match caveat {
            _ if matches!(session.origin, Origin::SecondTry(_)) => {
                Some(("This is practice, and counts for nothing.".into(), Hue::Accent))
            }
            Some(caveat) => Some((caveat, Hue::Warning)),
            None if session.scene.turn == 0 => session.scene.place.map(introduction),
            None => None,
        };
        Self { remark, last_progress: session.scene.turn, ..Self::default() }
    }

    /// Takes note of a move. A new place is announced, and any tip waits until that has been read.
    pub fn follow(&mut self, before: &Scene, session: &Session, records: &Records) {
        let scene = &session.scene;
        if (before.floor, &before.goal) != (scene.floor, &scene.goal) {
            self.last_progress = scene.turn;
        }
        self.tip = None;
        match scene.place.filter(|_| before.place != scene.place) {
            Some(place) => self.remark = Some(introduction(place)),
            // A tip would halt the one key that takes the loot and the stairs.
            None if before.is_at_peace() => {}
            None => self.tip = Tip::take_due(session, records),
        }
    }

    /// Whether a task has dragged on, or the warden is near.
    pub fn suggests_giving_up(&self, scene: &Scene) -> bool {
        let is_stuck = scene.turn >= self.last_progress + STUCK;
        matches!(scene.goal, GoalView::Task { .. }) && (is_stuck || is_warden_near(scene))
    }

    pub fn say(&mut self, text: impl Into<String>, hue: Hue) {
        self.remark = Some((text.into(), hue));
    }

    pub fn refuse(&mut self, why: impl ToString) {
        self.say(capitalised(&why.to_string()) + ".", Hue::Warning);
    }

    /// Says so if a map is not at a fresh start, and how to get the other thing.
    pub fn greet(&mut self, session: &Session, keys: &Bindings) {
        let key = |action| keys.keys(action).next();
        let greeting = if session.is_retracing() {
            None
        } else if session.history.now() > 0 {
            let advice = key(Action::Retry).map(|key| format!(" {key} starts again."));
            let turn = session.scene.turn;
            Some(format!("You go on from turn {turn}.{}", advice.unwrap_or_default()))
        } else if session.is_just_restarted() {
            key(Action::UndoMove).map(|key| format!("{key} brings your last attempt back."))
        } else {
            None
        };
        match (&mut self.remark, greeting) {
            (Some((caveat, _)), Some(greeting)) => *caveat = format!("{greeting} {caveat}"),
            (None, Some(greeting)) => self.say(greeting, Hue::Accent),
            (_, None) => {}
        }
    }

    /// The tip gives way to a remark, and is left out unless there `is_room`.
    pub fn texts(&self, canvas: &Canvas, session: &Session, is_room: bool) -> Vec<(String, Hue)> {
        let tip = self.tip.filter(|_| is_room && self.remark.is_none());
        let texts = [
            tip.map(|tip| (tip.text(canvas), Hue::Accent)),
            self.clues.text(canvas, session),
            self.remark.clone(),
            self.file_fault.clone().map(|fault| (fault, Hue::Chase)),
        ];
        texts.into_iter().flatten().collect()
    }
}

fn introduction(place: Place) -> (String, Hue) {
    (format!("The {}. {}", place.row().title, place.row().rule), Hue::Accent)
}
