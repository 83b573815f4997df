//! The one resolver. Only a [`Turn`] changes the world, and it does so by applying intents.
//!
//! [`turn`] has the smallest changes. The other files build the rules' verbs from them, and
//! [`order`] says who acts when.

mod comings;
mod effects;
mod flips;
mod ground;
mod items;
mod machines;
mod monsters;
mod order;
mod player;
mod shots;
mod turn;
mod wind_ups;

pub(crate) use comings::admit;
pub(crate) use effects::{blow_back, push, run_down};
pub(crate) use flips::rout;
pub(crate) use machines::refit;
pub(super) use order::wait_until;
pub(crate) use order::{Reactions, flip_alone, resolve};
pub(crate) use turn::Turn;
