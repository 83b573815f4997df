//! What the screen says beside the game's log.

use super::clues::Clues;
use super::tips::Tip;
use crate::app::input::bindings::{Action, Bindings};
use crate::app::session::{Origin, Session};
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::Canvas;
use crate::game::run::PREMISE;
use crate::text::capitalised;

#[derive(Default)]
pub(super) struct Notes {
    /// An answer to the last key.
    pub remark: Option<(String, Hue)>,
    /// Why the map's file cannot be reloaded.
    pub file_fault: Option<String>,
    /// Shown until the next command.
    pub tip: Option<Tip>,
    pub clues: Clues,
}

impl Notes {
    /// With what there is to say before the first key.
    pub fn opening(session: &Session) -> Self {
        let caveat = session.fault.clone().or_else(|| session.origin.map()?.caveat.clone());
        let remark = match caveat {
            _ if matches!(session.origin, Origin::Practice(_)) => {
                Some(("This is practice, and counts for nothing.".into(), Hue::Accent))
            }
            Some(caveat) => Some((caveat, Hue::Warning)),
            None if session.scene.turn == 0 && session.hunt().is_some() => {
                Some((PREMISE.into(), Hue::Accent))
            }
            None => None,
        };
        Self { remark, ..Self::default() }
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
