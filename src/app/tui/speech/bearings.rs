//! Where things are, in words.

use crate::game::compass;
use crate::grid::{Dir, Pos};

/// Clockwise from north, as a compass is read.
pub(in crate::app::tui) const ROSE: [Dir; 8] =
    [Dir::N, Dir::NE, Dir::E, Dir::SE, Dir::S, Dir::SW, Dir::W, Dir::NW];

/// "3 east", "2 north-east", "3 east 1 north". It is exact, so that steps can be counted by it.
pub(in crate::app::tui) fn bearing(from: Pos, to: Pos) -> String {
    let across = to.x - from.x;
    let down = to.y - from.y;
    let leg = |dx: i32, dy: i32| match Dir::of(dx, dy) {
        Some(dir) => format!("{} {}", dx.abs().max(dy.abs()), compass(dir)),
        None => "where you stand".into(),
    };
    if across == 0 || down == 0 || across.abs() == down.abs() {
        leg(across, down)
    } else if across.abs() > down.abs() {
        format!("{} {}", leg(across, 0), leg(0, down))
    } else {
        format!("{} {}", leg(0, down), leg(across, 0))
    }
}

/// "3 east, 2 south-east".
pub(in crate::app::tui) fn route(steps: &[Dir]) -> String {
    let leg = |leg: &[Dir]| format!("{} {}", leg.len(), compass(leg[0]));
    Vec::from_iter(steps.chunk_by(|a, b| a == b).map(leg)).join(", ")
}

/// "north, east".
pub(in crate::app::tui) fn directions(dirs: impl IntoIterator<Item = Dir>) -> String {
    Vec::from_iter(dirs.into_iter().map(compass)).join(", ")
}

/// Text with each tile that it names by `[x, y]` told by its bearing.
pub(in crate::app::tui) fn with_bearings(text: &str, from: Pos) -> String {
    let mut pieces = text.split('[');
    let mut told = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match leading_tile(piece) {
            Some((at, rest)) => told.extend([&bearing(from, at), rest]),
            None => told.extend(["[", piece]),
        }
    }
    told
}

/// The tile of `3, 4] rest`, and the rest.
fn leading_tile(text: &str) -> Option<(Pos, &str)> {
    let (pair, rest) = text.split_once(']')?;
    let (x, y) = pair.split_once(", ")?;
    Some((Pos::new(x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bearing_is_exact_and_has_its_longer_leg_first() {
        let told = |x, y| bearing(Pos::new(5, 5), Pos::new(5 + x, 5 + y));
        assert_eq!([told(3, 0), told(-2, -2)], ["3 east", "2 north-west"]);
        assert_eq!([told(3, -1), told(-1, 4)], ["3 east 1 north", "4 south 1 west"]);
        assert_eq!(with_bearings("fire at [7, 5] [sic]", Pos::new(5, 5)), "fire at 2 east [sic]");
    }
}
