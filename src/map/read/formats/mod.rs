//! The formats that lay a file out in a way of their own. What their glyphs mean is in `dialects`.

pub(super) mod fenced;
pub(super) mod maze;
pub(super) mod movingai;
mod run_length;
pub(super) mod sokoban;
