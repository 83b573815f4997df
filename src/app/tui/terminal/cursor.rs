//! The shortest codes that move the cursor, and that erase from it.
//!
//! They are not crossterm's. On Windows with no console, as when a cast is made, those would write
//! nothing and call the console all the same.

use ratatui_core::layout::Position;

/// No code that moves the cursor along a row is much shorter than this.
pub(super) const SHORT_JUMP: usize = 4;
/// As [`erase`], to the end of the row.
pub(super) const ERASE_ROW: &str = "\x1b[K";

/// `from` is `None` if the cursor may be anywhere.
pub(super) fn jump(from: Option<Position>, to: Position) -> String {
    let absolute = match to.x {
        0 => format!("\x1b[{}H", to.y + 1),
        _ => format!("\x1b[{};{}H", to.y + 1, to.x + 1),
    };
    let Some(from) = from else { return absolute };
    let down =
        if to.y < from.y { repeated('A', from.y - to.y) } else { repeated('B', to.y - from.y) };
    let across = match from.x.checked_sub(to.x) {
        None => repeated('C', to.x - from.x),
        Some(back) if usize::from(back) < SHORT_JUMP => "\x08".repeat(back.into()),
        Some(back) => repeated('D', back),
    };
    let mut relative = down + &across;
    if to.y == from.y + 1 {
        // A line feed alone returns to the margin on some terminals, and not on others.
        relative = shorter(relative, format!("\r\n{}", repeated('C', to.x)));
    }
    shorter(absolute, relative)
}

fn shorter(a: String, b: String) -> String {
    std::cmp::min_by_key(a, b, String::len)
}

/// Fills cells with the pen's paper, and leaves the cursor on the first.
pub(super) fn erase(cells: u16) -> String {
    repeated('X', cells)
}

fn repeated(command: char, times: u16) -> String {
    match times {
        0 => String::new(),
        1 => format!("\x1b[{command}"),
        _ => format!("\x1b[{times}{command}"),
    }
}
