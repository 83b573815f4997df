//! The program round the game: its files, its screens and its command line.

// Each module imports only from those before it. The blank lines keep rustfmt from sorting them.
mod arena;

mod lab;

mod input;

mod store;

mod session;

mod tui;

pub(crate) mod cli;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
