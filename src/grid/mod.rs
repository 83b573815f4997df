//! The square grid: positions, legal steps, lines of sight, and the way to the screen.

pub(crate) mod blocks;
mod cells;
mod floor;
mod pos;
mod ray;
mod region;
mod viewport;

pub(crate) use cells::{Grid, TileSet};
pub use floor::Floor;
pub(crate) use pos::Dir;
pub use pos::Pos;
pub(crate) use ray::{Ray, visible_from};
pub(crate) use region::Region;
pub use viewport::Viewport;
