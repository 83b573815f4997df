//! The parts that screens are drawn from. None of them changes the game.

mod art;
mod board;
mod camera;
mod canvas;
mod columns;
mod gauges;
mod hints;
mod layout;
mod menu;
mod monster_list;
mod overlay;
mod panel;
mod picture;
mod portrait;
mod raster;
mod square;
mod squares;
mod stage;
mod stencil;
pub(super) mod tiles;
mod tint;

pub(super) use board::{Board, Highlights, Slide};
pub(super) use camera::{Camera, Scale};
pub(super) use canvas::{Canvas, Prompt, centred, cut_foot, cut_right, row};
pub(super) use columns::{fit, fold, wrap};
pub(super) use hints::{Hint, key_label};
pub(super) use menu::{Menu, Picked};
pub(super) use monster_list::MonsterList;
pub(super) use overlay::{legend, reading_at};
pub(super) use portrait::portraits;
pub(super) use raster::QUADRANTS;
pub(super) use square::{Spark, Square};
pub(super) use squares::{Lamp, Squares};
pub(super) use stage::Stage;
pub(super) use tint::Tint;
