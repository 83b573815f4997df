//! The screens. To add one, implement [`Screen`] and push it from another. One that is reached
//! from several is asked for by an [`Opening`], so that no two screens need know each other.

mod animation;
mod arena;
mod bestiary;
mod dialog;
mod editor;
mod endless;
mod help;
mod hunt_menu;
mod hunts;
mod legend;
mod lessons;
mod messages;
mod opening;
mod pack_summary;
mod page;
mod palette;
mod picker;
mod plain_help;
mod play;
mod practice;
mod records;
mod replay;
mod review;
mod router;
mod screen;
mod settings;
mod study;
mod tester;
mod title;

pub(super) use animation::FRAME as ANIMATION_FRAME;
pub(crate) use editor::Document;
pub(crate) use legend::GuessedMap;
pub(crate) use opening::{HuntWish, Opening};
#[cfg(test)]
pub(super) use palette::short_name;
pub(super) use replay::Showing;
pub(super) use router::open;
pub(super) use screen::{LeftMap, Next, Screen, Target};
