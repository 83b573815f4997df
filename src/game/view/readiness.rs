//! Whether a turn can be rehearsed now, or its marks must follow once a table is solved.

use crate::game::State;
use crate::game::rules::{World, is_ready, tables_wanted};
use crate::pursuit::Matchup;

/// On a floor of no more tiles than this, a table takes a few frames at most.
const QUICK_TO_SOLVE: usize = 200;

/// Whether its tables are solved, or can be in a moment.
pub(in crate::game) fn is_quick_to_play(world: &World) -> bool {
    is_small(world) || is_ready(world)
}

/// The same, straight after a key. A hunt's ground changes so often that its keys would lag if
/// each change waited for a pair's table, which is the slowest.
pub(in crate::game) fn is_quick_after_a_key(state: &State) -> bool {
    let world = &state.world;
    let is_slow = state.hunt().is_some() && lacks_a_pairs_table(world);
    (is_small(world) && !is_slow) || is_ready(world)
}

fn is_small(world: &World) -> bool {
    world.tables().region().is_some_and(|it| it.tiles().len() <= QUICK_TO_SOLVE)
}

fn lacks_a_pairs_table(world: &World) -> bool {
    !world.tables().is_ready(Matchup::Pair) && tables_wanted(world).contains(&Matchup::Pair)
}
