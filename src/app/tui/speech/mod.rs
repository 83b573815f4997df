//! The words of `--plain`. The screens draw as they always do, on a canvas that takes down a
//! [`Script`], and whatever is new in it is printed.

pub(super) mod bearings;
pub(super) mod ground;
pub(super) mod monsters;
mod script;
mod symbols;

pub(super) use script::{Part, Script};
pub(super) use symbols::{cells, spoken};
