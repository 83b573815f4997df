//! All that a bot is given to think with.

use crate::game::rules::what_if;
use crate::game::run::Run;
use crate::game::{Belief, Mode, State};
use crate::pursuit::Mind;

/// Its monsters think with the `field` mind, which a player could work out,
/// and not with the tables that the real ones have.
pub(super) fn believed(belief: &mut Belief, truth: &State) -> State {
    let world = what_if::with_minds_up_to(belief.of(&truth.world).world, Mind::Field);
    State { world, mode: Mode::Run(Run { seed: 0, ..run_of(truth).clone() }) }
}

pub(super) fn run_of(state: &State) -> &Run {
    state.run().expect("the bots play only runs")
}
