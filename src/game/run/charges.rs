//! How charges come back, in a run and on a map with a hunter's kit.

use super::RunTable;
use crate::content::Kind;
use crate::game::rules::{Event, World};

/// The rival comes back harder to catch, so his catch pays for one more blast of the horn.
const RIVAL_CHARGES: u32 = 3;

/// Gives a charge for a catch and for loot, and one in time to a player who has none. `dry_turns`
/// counts the turns spent so.
pub(super) fn refill(table: &RunTable, dry_turns: &mut u32, world: &mut World, event: &Event) {
    match event {
        Event::Caught(who) if who.kind == Kind::Rival => world.gain_charges(RIVAL_CHARGES),
        Event::Caught(_) | Event::Looted => world.gain_charges(1),
        Event::TurnEnded => {
            *dry_turns = if world.player.charges == Some(0) { *dry_turns + 1 } else { 0 };
            if refill_in(table, *dry_turns, world) == Some(0) {
                *dry_turns = 0;
                world.gain_charges(1);
            }
        }
        _ => {}
    }
}

/// The turns until one who has no charge is given one.
pub(super) fn refill_in(table: &RunTable, dry_turns: u32, world: &World) -> Option<u32> {
    (world.player.charges == Some(0)).then(|| table.refill_turns.saturating_sub(dry_turns))
}
