//! Everything that can be done to a game: the player's commands, and tweaks to its monsters.

use super::{Command, MonsterId};
use crate::pursuit::Mind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Command(Command),
    /// One monster, at no cost.
    FlipOne(MonsterId),
    /// For one monster in sight, or with no id for all. `None` gives each its own.
    Mind(Option<MonsterId>, Option<Mind>),
}

impl Deed {
    pub fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}
