//! Where each monster would go after a move of the player's.

use super::Hit;
use crate::content::Blow;
use crate::game::State;
use crate::game::rules::{Actor, Command, Event, Who};
use crate::grid::Pos;
use crate::pursuit::Minds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    /// As it stands now.
    pub who: Who,
    /// Where it would end the turn, or die.
    pub to: Pos,
    pub fate: Option<Blow>,
    pub strikes: bool,
}

impl Move {
    /// In the order in which they would act. One that would be caught, or would leave, is left out.
    pub(in crate::game) fn all_after(
        state: &State,
        minds: &mut Minds,
        command: Command,
    ) -> Vec<Self> {
        let Some((next, events)) = state.rehearse(command, minds) else { return Vec::new() };
        let monsters = state.world.monsters();
        let foresee = |(actor, _)| {
            let Actor::Monster(id) = actor else { return None };
            monsters.get(id)?;
            let death = events.iter().find_map(|event| match *event {
                Event::Slain(who, blow) if who.id == id => Some((who.at, Some(blow))),
                _ => None,
            });
            let (to, fate) = death.or_else(|| Some((next.world.monsters().get(id)?.at, None)))?;
            let strikes = events.iter().filter_map(Hit::of).any(|hit| hit.by.id == id);
            Some(Self { who: monsters.who(id), to, fate, strikes })
        };
        state.world.schedule().entries().filter_map(foresee).collect()
    }
}
