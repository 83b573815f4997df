//! Which monsters each move would get killed. Like a mark, it is found by playing the move on a copy.

use crate::content::Blow;
use crate::game::State;
use crate::game::rules::{Command, Event, Intent, Who, check};
use crate::grid::Pos;
use crate::pursuit::Minds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Death {
    /// As it stands now.
    pub who: Who,
    pub blow: Blow,
}

impl Death {
    /// Of the monsters that are on the floor now.
    pub(in crate::game) fn all_after(
        state: &State,
        minds: &mut Minds,
        command: Command,
    ) -> Vec<Self> {
        let Some((_, events)) = state.rehearse(command, minds) else { return Vec::new() };
        let monsters = state.world.monsters();
        let death = |event: &Event| {
            let &Event::Slain(who, blow) = event else { return None };
            Some(Self { who: Who { at: monsters.get(who.id)?.at, ..who }, blow })
        };
        events.iter().filter_map(death).collect()
    }
}

/// The deaths that would follow a wait, a step, a shove or a dash, and the tile that it is aimed at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kills {
    pub at: Pos,
    pub victims: Vec<Death>,
}

impl Kills {
    /// Among more monsters than this, so many copies would keep a key waiting.
    pub const MOST_MONSTERS: usize = 64;

    pub(in crate::game) fn may_be_any(state: &State) -> bool {
        !state.is_floor_over()
            && (1..=Self::MOST_MONSTERS).contains(&state.world.monsters().count())
    }

    pub(in crate::game) fn of(state: &State, minds: &mut Minds) -> Vec<Self> {
        let world = &state.world;
        let is_deadly = state.kit().is_some()
            || world.has_machines()
            || !world.shots().is_empty()
            || world.monsters().all().any(|it| it.kind.tactic().kills_monsters || !it.is_prey());
        let mut kills = Vec::new();
        for command in Command::moves() {
            if is_deadly || matches!(check(world, command).as_deref(), Ok([Intent::Shove(_)])) {
                let victims = Death::all_after(state, minds, command);
                if !victims.is_empty() {
                    kills.push(Self { at: command.target(world.player().at), victims });
                }
            }
        }
        kills
    }
}
