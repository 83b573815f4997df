//! The shortest codes that move the cursor, and that erase from it.
//!
//! They are not crossterm's. On Windows with no console, as when a cast is made, those would write
//! nothing and call the console all the same.

use ratatui_core::layout::Position;

use super::code::Code;

/// No code that moves the cursor along a row is much shorter than this.
pub(super) const SHORT_JUMP: usize = 4;
/// As [`erase`], to the end of the row.
pub(super) const ERASE_ROW: &str = "\x1b[K";

/// `from` is `None` if the cursor may be anywhere.
pub(super) fn jump(from: Option<Position>, to: Position) -> Code {
    let Some(from) = from else { return absolute(to) };
    let shortest = absolute(to).or_shorter(relative(from, to));
    if to.y == from.y + 1 { shortest.or_shorter(by_a_new_line(to.x)) } else { shortest }
}

fn absolute(to: Position) -> Code {
    let mut code = Code::opened();
    code.push_number(to.y + 1);
    if to.x > 0 {
        code.push_number(to.x + 1);
    }
    code.push("H");
    code
}

fn relative(from: Position, to: Position) -> Code {
    let mut code = Code::EMPTY;
    repeat(&mut code, if to.y < from.y { "A" } else { "B" }, from.y.abs_diff(to.y));
    match from.x.checked_sub(to.x) {
        None => repeat(&mut code, "C", to.x - from.x),
        Some(back) if usize::from(back) < SHORT_JUMP => (0..back).for_each(|_| code.push("\x08")),
        Some(back) => repeat(&mut code, "D", back),
    }
    code
}

/// A line feed alone returns to the margin on some terminals, and not on others.
fn by_a_new_line(column: u16) -> Code {
    let mut code = Code::EMPTY;
    code.push("\r\n");
    repeat(&mut code, "C", column);
    code
}

/// Fills cells with the pen's paper, and leaves the cursor on the first.
pub(super) fn erase(cells: u16) -> Code {
    let mut code = Code::EMPTY;
    repeat(&mut code, "X", cells);
    code
}

fn repeat(code: &mut Code, command: &str, times: u16) {
    if times > 0 {
        code.push("\x1b[");
        if times > 1 {
            code.push_number(times);
        }
        code.push(command);
    }
}
