//! What makes a win worth finding: it turns on a trick, and little of it is walking or waiting.

use crate::game::proof::bound::is_catching;
use crate::game::rules::{Event, Monster};
use crate::game::{Command, State};
use crate::pursuit::Minds;

/// The most turns of each kind that a win may have for nothing.
const MOST_DULL_TURNS: u32 = 4;
const LONGEST_STROLL: u32 = 4;
const MOST_WAITS: u32 = 2;

const POINTS_FOR_NO_TRICK: u32 = 4;
/// Tab and a step onto the chaser beside you is the first thing that anyone tries.
const POINTS_PER_EASY_CATCH: u32 = 2;
/// A bolt takes no timing, so it seldom makes a puzzle. One that is aimed at an empty tile makes a
/// puzzle that nobody can see through.
const POINTS_PER_BOLT: u32 = 2;
const POINTS_PER_BLIND_BOLT: u32 = 6;

/// How many points a winning line is short of being worth the search.
pub(super) fn tedium(start: &State, line: &[Command]) -> u32 {
    let mut state = start.clone();
    let mut minds = Minds::sharing(start.world.tables().clone());
    let mut points = 0;
    let mut has_trick = false;
    let mut dull_turns = 0u32;
    let mut stroll = 0u32;
    let mut waits = 0u32;
    for (index, &command) in line.iter().enumerate() {
        if let Command::Fire(at) = command {
            let is_blind = state.world.monsters().on(at).is_none();
            points += if is_blind { POINTS_PER_BLIND_BOLT } else { POINTS_PER_BOLT };
        }
        let events = state.play(command, &mut minds).expect("the line wins");
        let is_trick = events.iter().any(|it| matches!(it, Event::Shoved(_) | Event::Slain(..)));
        let is_catch = events.iter().any(|it| matches!(it, Event::Caught(_)));
        let is_plain_step = matches!(command, Command::Step(_)) && !is_trick && !is_catch;
        if is_catch && line[..index].last() == Some(&Command::Flip) {
            points += POINTS_PER_EASY_CATCH;
        }
        has_trick |= is_trick;
        stroll = if is_plain_step { stroll + 1 } else { 0 };
        waits += u32::from(command == Command::Wait);
        dull_turns += u32::from(is_dull(&state));
    }
    points
        + if has_trick { 0 } else { POINTS_FOR_NO_TRICK }
        + dull_turns.saturating_sub(MOST_DULL_TURNS)
        + stroll.saturating_sub(LONGEST_STROLL)
        + waits.saturating_sub(MOST_WAITS)
}

/// Whether the player is in a snare, or has nothing left to fear and at most one monster to catch.
fn is_dull(State { world, .. }: &State) -> bool {
    let has_a_choice_of_prey = is_catching(world) && world.prey().nth(1).is_some();
    world.is_held() || !(has_a_choice_of_prey || world.monsters().all().any(Monster::is_coming))
}
