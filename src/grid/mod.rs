//! The ground: positions, tilings, legal steps, lines of sight, and the way to the screen.

pub(crate) mod blocks;
pub(crate) mod brick;
mod cells;
mod floor;
mod links;
mod pos;
mod ray;
mod region;
mod sight;
mod tiled;
mod tiling;
mod viewport;

pub(crate) use cells::{Grid, TileSet};
pub use floor::Floor;
pub(crate) use floor::Layout;
pub(crate) use links::Links;
pub(crate) use pos::Dir;
pub use pos::Pos;
pub(crate) use ray::{Ray, visible_from};
pub(crate) use region::Region;
pub(crate) use tiled::Tiled;
pub use tiling::Tiling;
pub use viewport::Viewport;
