//! A move that is asked about before it is played.

use crate::app::input::bindings::Action;
use crate::app::session::Session;
use crate::app::store::settings::Settings;
use crate::app::tui::theme::Hue;
use crate::app::tui::widgets::{Canvas, Hint};
use crate::game::{Command, History, Hit, Scene, hits_in_words};
use crate::grid::Dir;
use crate::text::Named;

const PRICE_OF_GIVING_UP: &str = "Giving up opens the stairs now, and costs this floor's upgrade, and a heart unless it is your last.";

pub(super) struct Doubt {
    pub command: Command,
    risk: Risk,
}

enum Risk {
    /// It would be fatal, or was typed before this cost could be shown.
    Cost(Vec<Hit>),
    /// It is marked, and the `safe` move is not. The `key` confirms it.
    Slip { hits: Vec<Hit>, key: Action, safe: Command },
    /// It is a catch on open stairs, so it would also leave the floor.
    Descent,
    /// It gives up the task.
    Forfeit,
}

/// What a key says to the question.
pub(super) enum Reply {
    Yes,
    No,
    /// No, and the key is played as the move to make in its place.
    Instead,
}

impl Doubt {
    /// A map has undo, so a player who has seen its marks is never asked.
    pub fn about(
        command: Command,
        session: &mut Session,
        was_unmarked: bool,
        settings: &Settings,
    ) -> Option<Self> {
        let may_ask = session.scene.hunt.is_some() || was_unmarked;
        if !may_ask || matches!(command, Command::Choose(_)) {
            return None;
        }
        if command == Command::GiveUp {
            return Some(Self { command, risk: Risk::Forfeit });
        }
        let forecast = session.game.forecast(command);
        let is_hunt = session.hunt().is_some();
        let is_fatal = forecast.hits.len() >= session.scene.player.hearts as usize;
        let is_costly = !forecast.hits.is_empty();
        let may_be_a_slip = is_costly && is_hunt && settings.confirm_marks;
        let safe = may_be_a_slip.then(|| unmarked_move(session)).flatten();
        let risk = match confirming_key(command, &session.history).zip(safe) {
            _ if (was_unmarked && is_costly) || (is_fatal && is_hunt) => Risk::Cost(forecast.hits),
            Some((key, safe)) => Risk::Slip { hits: forecast.hits, key, safe },
            _ if forecast.leaves_by_a_catch => Risk::Descent,
            _ => return None,
        };
        Some(Self { command, risk })
    }

    pub fn reply(&self, action: Action) -> Reply {
        match (&self.risk, action) {
            (_, Action::Confirm) => Reply::Yes,
            (&Risk::Slip { key, .. }, _) if action == key => Reply::Yes,
            (Risk::Slip { .. }, Action::Cancel) => Reply::No,
            // The new direction was meant for a dash, and as a step it could be a slip of its own.
            (Risk::Slip { .. }, _) if !matches!(self.command, Command::Dash(_)) => Reply::Instead,
            _ => Reply::No,
        }
    }

    pub fn question(&self, canvas: &Canvas, scene: &Scene) -> (String, Hue) {
        let (warning, hue) = match &self.risk {
            Risk::Slip { hits, key, safe } => {
                let cost = hits_in_words(hits);
                let how = match key {
                    Action::Confirm => format!("{} to do it anyway", canvas.key(Action::Confirm)),
                    _ => "the key again".into(),
                };
                return (
                    format!("That costs {cost}. Press {how}. It is safe to {safe}."),
                    Hue::Chase,
                );
            }
            Risk::Cost(hits) if hits.len() >= scene.player.hearts as usize => {
                (format!("That would be the end of you ({}).", hits_in_words(hits)), Hue::Chase)
            }
            Risk::Cost(hits) => (format!("That costs {}.", hits_in_words(hits)), Hue::Chase),
            Risk::Forfeit => (PRICE_OF_GIVING_UP.into(), Hue::Warning),
            Risk::Descent => {
                ("It is on the stairs, so that catch takes you down.".into(), Hue::Warning)
            }
        };
        (warning + " Are you sure?", hue)
    }

    pub fn hint(&self, canvas: &Canvas) -> Hint {
        let action = if let Risk::Slip { key, .. } = self.risk { key } else { Action::Confirm };
        canvas.hint(action, "do it anyway")
    }
}

/// The move's own key again, unless that key also made the last move: whoever is tapping it along a
/// line would confirm before they saw the question. `None` if the move has no marks.
fn confirming_key(command: Command, history: &History) -> Option<Action> {
    let key = key_of(command)?;
    let last_key = history.command_to(history.now()).and_then(key_of);
    // A dash begins with a key of its own, which breaks the rhythm.
    let is_tapped = last_key == Some(key) && !matches!(command, Command::Dash(_));
    Some(if is_tapped { Action::Confirm } else { key })
}

/// The last key of a move that marks are shown for.
fn key_of(command: Command) -> Option<Action> {
    match command {
        Command::Step(dir) | Command::Dash(dir) => Some(Action::Step(dir)),
        Command::Wait => Some(Action::Wait),
        _ => None,
    }
}

fn unmarked_move(Session { game, scene, .. }: &mut Session) -> Option<Command> {
    let here = scene.player.at;
    let landings = game.landings();
    let steps = Dir::ALL.iter().map(|&dir| Command::Step(dir));
    let steps = steps.filter(|&step| game.refusal(step).is_none());
    let dashes = Dir::ALL.iter().map(|&dir| Command::Dash(dir));
    let dashes = dashes.filter(|dash| landings.contains(&dash.target(here)));
    steps.chain([Command::Wait]).chain(dashes).find(|it| !scene.is_costly(it.target(here)))
}
