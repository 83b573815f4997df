//! The formats that lay a file out in a way of their own, and the table of what their glyphs mean.

mod boulder_dash;
mod crawl;
mod fenced;
mod maze;
mod movingai;
mod nethack;
mod run_length;
mod sokoban;
mod table;

pub(super) use table::{DIALECTS, LAYOUTS};
