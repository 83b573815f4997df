//! The fewest turns in which all the prey can be got rid of.

use super::feats::{Feat, Feats};
use crate::content::Stance;
use crate::game::rules::{Monster, MonsterId, World};

/// The prey that only the player can remove, by a catch or by a shove into water.
pub(super) fn left_to_the_player(world: &World, feats: Feats) -> impl Iterator<Item = &Monster> {
    // No monster kills itself, but one that has been moved may be in the way of its own shot.
    let is_shot_at = world.shots().iter().any(|shot| shot.shooter.is_some());
    let mut killers = world.monsters().iter().filter(|it| it.1.kind.tactic().kills_monsters);
    let killer = killers.next().map(|it| it.0);
    let is_anyone_safe = !feats.can(Feat::Kill) && !is_shot_at && killers.next().is_none();
    let is_safe = move |id: MonsterId| is_anyone_safe && killer.is_none_or(|killer| killer == id);
    world.monsters().iter().filter(move |&(id, it)| is_safe(id) && it.is_prey()).map(|it| it.1)
}

/// The chasers among them that only the player's flips can turn into something to catch.
pub(super) fn flips_owed(world: &World, feats: Feats) -> usize {
    if feats.can(Feat::Rout) || feats.can(Feat::Drown) {
        return 0;
    }
    left_to_the_player(world, feats).filter(|it| it.stance == Stance::Chase).count()
}

/// Each takes a turn of its own, which cannot come before the two have met. The player stands still
/// for the first `idle` turns.
pub(super) fn turns_left(world: &World, feats: Feats, idle: u32) -> u32 {
    let is_paced = !feats.can_throw_monsters();
    let meeting = |prey| if is_paced { turn_of_meeting(world, prey, idle) } else { idle + 1 };
    let mut meetings = Vec::from_iter(left_to_the_player(world, feats).map(meeting));
    meetings.sort_unstable();
    meetings.into_iter().fold(0, |last, meeting| meeting.max(last + 1))
}

/// If each went straight at the other, through any wall. The player moves first.
fn turn_of_meeting(world: &World, prey: &Monster, idle: u32) -> u32 {
    let stride = world.rules().stride() as u32;
    let pace = prey.longest_move() as u32;
    let gap = prey.at.steps_to(world.player().at) as u32;
    idle + 1 + gap.saturating_sub(idle * pace + stride).div_ceil(stride + pace)
}
