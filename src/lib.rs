//! x
#![allow(dead_code)]
mod arena;
#[doc(hidden)]
pub mod bench;
mod bestiary;
mod chance;
mod game;
pub mod grid;
mod lab;
mod map;
pub mod motion;
pub mod pursuit;
mod store;
mod text;
