//! Where and when a bolt comes down, if the player waits for it.

use crate::content::Kind;
use crate::game::State;
use crate::game::rules::{Command, Event};
use crate::grid::Pos;
use crate::pursuit::Minds;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flight {
    /// The tiles that it has yet to cross.
    pub path: Vec<Pos>,
    /// The turn that the screen will show when it has come down.
    pub turn: u32,
    pub victim: Option<Kind>,
}

impl Flight {
    /// Of the bolt that `first` fires, or that is in the air. `None` unless there is just one, and
    /// the game lasts until it comes down.
    pub(in crate::game) fn of(state: &State, minds: &mut Minds, first: Command) -> Option<Self> {
        if bolts(state) + usize::from(matches!(first, Command::Fire(_))) != 1 {
            return None;
        }
        let mut path = Vec::new();
        let (mut state, mut events) = state.rehearse(first, minds)?;
        loop {
            let mut victim = None;
            for event in events {
                match event {
                    Event::Flew { tiles, is_bolt: true } => path.extend(tiles),
                    Event::Bolted(who, _) => victim = victim.or(Some(who.kind)),
                    _ => {}
                }
            }
            if victim.is_some() || bolts(&state) == 0 {
                return Some(Self { path, turn: state.world.turn(), victim });
            }
            (state, events) = state.rehearse(Command::Wait, minds)?;
        }
    }
}

fn bolts(state: &State) -> usize {
    state.world.shots().iter().filter(|shot| shot.shooter.is_none()).count()
}
