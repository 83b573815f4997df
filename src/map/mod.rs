//! Maps: what one is, and how it is read, written and generated.

pub(crate) mod bundled;
mod draft;
mod edit;
pub(crate) mod generate;
mod glyphs;
mod header;
mod largest_region;
mod legend;
mod limits;
mod playable;
mod propose;
pub(crate) mod read;
mod resize;
mod tile;
mod tunnels;
pub(crate) mod write;

pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use header::{FirstStance, Header, HeaderKey};
pub(crate) use legend::Legend;
pub(crate) use limits::{MAX_HEARTS, MAX_MONSTERS, MAX_SIDE};
pub(crate) use playable::{Map, floor_of};
pub(crate) use resize::resized;
pub(crate) use tile::Tile;
pub(crate) use tunnels::Tunnels;
