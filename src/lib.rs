//! Quarry is a terminal roguelike about chasing and being chased. This library is the part of it
//! that another game could use. `docs/library.md` goes from nothing to a chase.
//!
//! | To | Use |
//! |---|---|
//! | Describe the ground: squares, hexagons, triangles or any graph | [`grid::Floor`] |
//! | Move hunters and their prey, by any of four minds | [`pursuit::Minds`] |
//! | Chase or flee in a straight line | [`grid::Floor::brick_chase`], [`grid::Floor::brick_evade`] |
//! | Chase or flee round walls | [`pursuit::DistanceField`], [`pursuit::SafetyField`] |
//! | Know who wins a chase, and how soon | [`pursuit::Duel`] |
//! | Go from tiles to the screen and back | [`grid::Tiling`], [`grid::Viewport`] |
//! | Find when two bodies meet | [`motion::first_contact`], [`motion::axis_collision_time`] |
//! | Lead a moving target | [`motion::intercept`] |
//! | Turn to a target before firing | [`motion::Spinner`] |
//!
//! The default feature, `game`, adds the whole game as `quarry::run`. With `default-features = false`
//! there is only the library, and the `threads` feature lets it solve a duel on every core.

// The game uses more of `grid` and `pursuit` than they export.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

// Each module imports only from those before it. The blank lines keep rustfmt from sorting them.
mod text;

mod sort;

#[cfg(any(test, feature = "game"))]
mod chance;

pub mod motion;

pub mod grid;

pub mod pursuit;

#[cfg(feature = "game")]
mod content;

#[cfg(feature = "game")]
mod map;

#[cfg(feature = "game")]
mod game;

#[cfg(feature = "game")]
mod app;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::bench;
#[cfg(feature = "game")]
pub use app::cli::run;

#[cfg(doctest)]
#[doc = include_str!("../docs/aiming.md")]
#[doc = include_str!("../docs/library.md")]
struct TheExamplesOfTheManualRun;
