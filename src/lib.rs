//! Quarry is a terminal roguelike about chasing and being chased. This library is the part of it
//! that another game could use.
//!
//! | To | Use |
//! |---|---|
//! | Chase or flee in a straight line | [`pursuit::brick_chase`], [`pursuit::brick_evade`] |
//! | Chase or flee round walls | [`pursuit::DistanceField`], [`pursuit::SafetyField`] |
//! | Chase or flee without a mistake | [`pursuit::Duel`] |
//! | Go from tiles to the screen and back | [`grid::Viewport`] |
//! | Find when two bodies meet | [`motion::first_contact`], [`motion::axis_collision_time`] |
//! | Lead a moving target | [`motion::intercept`] |
//! | Turn to a target before firing | [`motion::Spinner`] |
//! | Run the whole game | [`run`] |
//!
//! The private modules are described in `docs/architecture.md`.

// Each module imports only from those above it. The blank lines keep rustfmt from sorting them.
mod text;

mod chance;

pub mod motion;

pub mod grid;

pub mod pursuit;

mod bestiary;

mod map;

mod rules;

mod run;

mod game;

mod proof;

mod arena;

mod lab;

mod store;

mod session;

mod tui;

mod cli;

#[doc(hidden)]
pub mod bench;

pub use cli::run;

#[cfg(doctest)]
#[doc = include_str!("../docs/aiming.md")]
struct TheExamplesOfTheManualRun;
