//! What the game is made of: a file for each tactic, terrain, item, task and place.
//!
//! Each file holds a row and the behaviour that goes with it. A row has no defaults, so a new one
//! does not compile until it has said all that the marks, the solver and the screen need to know.
//! A behaviour sees the game only through a narrow trait, such as [`Senses`], which the rules
//! implement. `docs/architecture.md` has the recipes.

mod blows;
mod breed;
mod finds;
mod items;
mod look;
mod monsters;
mod names;
mod places;
mod set;
mod sites;
mod tasks;
mod terrain;
mod traits;

pub(crate) use breed::Breed;
pub(crate) use finds::Find;
pub(crate) use items::{ItemRow, Placement, Target, Wielder};
pub(crate) use look::{Ink, Look};
pub(crate) use monsters::{
    Area, Pace, Plan, Reach, Release, SHOT_RANGE, Senses, Struck, Tactic, WindUp,
};
pub(crate) use names::{Blow, Item, Kind, Place, Site, Stance, TaskKind, Terrain, Trait};
pub(crate) use set::Set;
pub(crate) use tasks::{Approach, Furnisher, Latecomers, Milestone, Object, Quota, Score, Verbs};
pub(crate) use terrain::{
    Course, Footfall, Footing, GroundLook, Machine, Purpose, Tread, Walker, Work, Works,
};
pub(crate) use traits::Traits;
