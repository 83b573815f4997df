//! The parts that screens are drawn from. None of them changes the game.

mod board;
mod canvas;
mod columns;
mod hints;
mod menu;
mod overlay;
mod panel;
mod readings;
mod stage;
pub(super) mod tiles;

pub(super) use board::{Board, Camera, Marks, Spark};
pub(super) use canvas::{Canvas, centred, cut_foot, cut_right, row};
pub(super) use columns::{fit, fold, wrap};
pub(super) use hints::{Hint, key_label};
pub(super) use menu::{Menu, Picked};
pub(super) use overlay::legend;
pub(super) use stage::Stage;
