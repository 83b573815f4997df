//! A move that is asked about before it is played.

use crate::app::session::Session;
use crate::app::tui::theme::Hue;
use crate::game::{Command, Hit, Scene, hits_in_words};

pub(super) struct Doubt {
    pub command: Command,
    risk: Risk,
}

enum Risk {
    /// It would be fatal, or was typed before this cost could be shown.
    Cost(Vec<Hit>),
    /// It is a catch on open stairs, so it would also leave the floor.
    Descent,
}

impl Doubt {
    /// A player who has seen the marks is asked only about a move that would end a real run.
    pub fn about(command: Command, session: &mut Session, was_unmarked: bool) -> Option<Self> {
        let may_ask = session.scene.run.is_some() || was_unmarked;
        if !may_ask || matches!(command, Command::Choose(_)) {
            return None;
        }
        let forecast = session.game.forecast(command);
        let is_fatal = forecast.hits.len() >= session.scene.player.hearts as usize;
        let is_costly = !forecast.hits.is_empty();
        if (was_unmarked && is_costly) || (is_fatal && session.run().is_some()) {
            return Some(Self { command, risk: Risk::Cost(forecast.hits) });
        }
        forecast.leaves_by_a_catch.then_some(Self { command, risk: Risk::Descent })
    }

    pub fn question(&self, scene: &Scene) -> (String, Hue) {
        let (warning, hue) = match &self.risk {
            Risk::Cost(hits) if Hit::hearts(hits) >= scene.player.hearts as usize => {
                (format!("That would be the end of you ({}).", hits_in_words(hits)), Hue::Chase)
            }
            Risk::Cost(hits) => (format!("That costs {}.", hits_in_words(hits)), Hue::Chase),
            Risk::Descent => {
                ("It is on the stairs, so that catch takes you down.".into(), Hue::Warning)
            }
        };
        (warning + " Are you sure?", hue)
    }
}
