//! What the next key will mean.

use super::aiming::Aiming;
use super::doubt::Doubt;
use super::ending::Ending;
use super::offer::Offer;
use super::primer::Primer;
use super::travel::Travel;
use super::walking::Walking;
use super::watching::Watching;
use crate::app::session::Session;
use crate::game::Command;
use crate::grid::Pos;

pub(super) enum Mode {
    Walk(Walking),
    /// Waiting for its direction.
    Dash,
    Aim(Aiming),
    Confirm(Doubt),
    Travel(Travel),
    /// The command needs a table that is not ready. Timing must never change a move, so it waits.
    Think(Command),
    Watch(Watching),
    Offer(Offer),
    Primer(Primer),
    End(Ending),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Walk(Walking::default())
    }
}

impl Mode {
    /// The game itself begins and ends two of the modes, whatever the player was doing.
    pub fn follow(&mut self, session: &Session) {
        match (Ending::of(session), Offer::of(&session.scene), &*self) {
            (Some(ending), ..) => *self = Self::End(ending),
            // Its row stays selected.
            (_, Some(_), Self::Offer(_)) => {}
            (_, Some(offer), _) => *self = Self::Offer(offer),
            (.., Self::Offer(_) | Self::End(_)) => *self = Self::default(),
            _ => {}
        }
    }

    pub fn crosshair(&self) -> Option<Pos> {
        if let Self::Aim(aiming) = self { Some(aiming.at) } else { None }
    }

    /// Whether the player has begun nothing that could be cancelled.
    pub fn is_at_rest(&self) -> bool {
        matches!(self, Self::Walk(_) | Self::Offer(_) | Self::End(_))
    }

    /// Whether it goes on by itself as soon as the tables are solved.
    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Think(_) | Self::Travel(_))
    }
}
