//! All that a bot is given to think with.

use crate::game::hunt::Hunt;
use crate::game::rules::what_if;
use crate::game::{Belief, Mode, State};
use crate::pursuit::Mind;

/// Its monsters think with the `field` mind, which a player could work out,
/// and not with the tables that the real ones have.
pub(super) fn believed(belief: &mut Belief, truth: &State) -> State {
    let world = what_if::with_minds_up_to(belief.of(&truth.world).world, Mind::Field);
    State { world, mode: Mode::Hunt(Hunt { seed: 0, ..hunt_of(truth).clone() }) }
}

pub(super) fn hunt_of(state: &State) -> &Hunt {
    state.hunt().expect("the bots play only hunts")
}
