//! The formats that lay a file out in a way of their own.

mod boulder_dash;
mod crawl;
mod fenced;
mod layout;
mod maze;
mod movingai;
mod nethack;
mod run_length;
mod sokoban;

use super::Format;
use super::lines::Line;
use layout::Layout;

/// In the order in which they are tried.
static LAYOUTS: &[Layout] = &[
    movingai::LAYOUT,
    nethack::LAYOUT,
    crawl::LAYOUT,
    fenced::ANGBAND,
    maze::LAYOUT,
    sokoban::LAYOUT,
    fenced::SOKOBAN_XML,
    fenced::CUB3D,
    boulder_dash::LAYOUT,
];

/// `None` for a file that is laid out as typed maps are.
pub(super) fn layout_of(
    lines: &[Line],
    extension: &str,
    named: Option<Format>,
) -> Option<&'static Layout> {
    let allowed = || LAYOUTS.iter().filter(|it| named.is_none_or(|named| named == it.format));
    let is_named =
        |format: Format| named.is_some() || format.dialect().extensions.contains(&extension);
    // A Boulder Dash cave may also be a bare grid.
    let by_name = allowed().find(|it| is_named(it.format) && it.format != Format::BoulderDash);
    allowed().find(|it| (it.recognises)(lines)).or(by_name)
}
