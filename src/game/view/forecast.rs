//! What a command would come to. It is exact because the command is played on a copy.

use crate::content::Blow;
use crate::game::State;
use crate::game::rules::{Command, Event, Who};
use crate::pursuit::Minds;

/// One heart lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hit {
    pub by: Who,
    pub blow: Blow,
}

impl Hit {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Hit(by, blow) => Some(Self { by, blow }),
            _ => None,
        }
    }

    /// An old recording may have a robbery among them, which cost none.
    pub fn hearts(hits: &[Self]) -> usize {
        hits.iter().filter(|hit| hit.blow != Blow::Robbery).count()
    }
}

/// What one command would come to.
#[derive(Default)]
pub(crate) struct Forecast {
    pub hits: Vec<Hit>,
    /// With the player alive.
    pub ends_floor: bool,
    /// Whether it catches a monster that stands on open stairs, in a hunt that goes on.
    pub leaves_by_a_catch: bool,
}

impl Forecast {
    /// A command that would be refused comes to nothing.
    pub(in crate::game) fn of(state: &State, minds: &mut Minds, command: Command) -> Self {
        let Some((next, events)) = state.rehearse(command, minds) else { return Self::default() };
        let ends_floor = next.is_floor_over() && next.world.player().hearts > 0;
        let hunt_goes_on = state.hunt().is_some_and(|hunt| !hunt.is_on_last_floor());
        let catches = events.iter().any(|event| matches!(event, Event::Caught(_)));
        Self {
            hits: events.iter().filter_map(Hit::of).collect(),
            ends_floor,
            leaves_by_a_catch: ends_floor && hunt_goes_on && catches,
        }
    }
}
