//! The lines that make up one map, and the way from a tile back to its place in the file.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Fault;
use super::lines::{Row, offset_in};
use super::spacing::Spacing;
use crate::grid::Pos;
use crate::map::{Header, HeaderKey, Legend, MAX_SIDE, Tile};

/// What a file has that makes it Quarry's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    None,
    /// An `@` in a row that could be a word, such as `T@ST`. Its walls are most likely letters.
    PlayerInAWord,
    /// An `@`. Quarry's glyphs keep their meanings, and any others are guessed.
    Player,
    /// A header, or `--format typed`. Nothing is guessed.
    Header,
}

pub(super) type Sections<'a> = Result<Vec<Section<'a>>, Fault>;

#[derive(Clone, Debug, Default)]
pub(super) struct Section<'a> {
    pub header: Header,
    /// The line that each key of the header was read from.
    pub header_lines: BTreeMap<HeaderKey, usize>,
    pub legend: Rc<Legend>,
    pub rows: Vec<Row<'a>>,
    /// The rows written out, where the file has them in short. Otherwise it is empty.
    pub expanded: Vec<String>,
    pub spacing: Spacing,
    /// The line of a `grid:`, below which the rows mean just what they say.
    pub grid_line: Option<usize>,
    /// Tiles that the file gives by their coordinates.
    pub placed: Vec<(Pos, Tile)>,
    /// Glyphs that another game's file has given a meaning, in that game's own way.
    pub stated: Rc<BTreeMap<char, Stated>>,
    /// What the file says that cannot be obeyed.
    pub warnings: Vec<String>,
    /// What was dropped on the way to the rows.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stated {
    /// The glyph of the format that it amounts to.
    pub like: char,
    /// It is not if it is left to chance.
    pub is_sure: bool,
}

impl Section<'_> {
    pub fn restated(&self, glyph: char) -> Stated {
        self.stated.get(&glyph).copied().unwrap_or(Stated { like: glyph, is_sure: true })
    }

    pub fn players(&self) -> usize {
        self.rows.iter().map(|row| row.text.matches(['@', '＠']).count()).sum()
    }

    pub fn is_literal(&self) -> bool {
        self.grid_line.is_some()
    }

    pub fn text(&self, y: usize) -> &str {
        self.expanded.get(y).map_or(self.rows[y].text, String::as_str)
    }

    pub fn fault(&self, at: Pos, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        let row = &self.rows[at.y as usize];
        let cell = self.spacing.cells(row.text).nth(at.x as usize);
        let before = cell.map_or(0, |cell| row.text[..offset_in(row.text, cell)].chars().count());
        Fault::at(row.line, row.column + before, cause, cure)
    }

    /// No fewer than it has, and quick to work out. A map past the limit is refused unread.
    pub fn most_tiles(&self) -> usize {
        let widest = (0..self.rows.len()).map(|y| self.text(y).len()).max().unwrap_or(0);
        widest.min(MAX_SIDE) * self.rows.len().min(MAX_SIDE)
    }

    /// The width and height in tiles, refusing a map past the limit before anything is allocated.
    pub fn size(&self) -> Result<(i32, i32), Fault> {
        let too_large = |x, y, how| {
            let cause = format!("the map is too {how}: the limit is 4096 × 4096 tiles");
            let cure = "crop it, or split it into several maps";
            self.fault(Pos::new(x as i32, y as i32), cause, cure)
        };
        if self.rows.len() > MAX_SIDE {
            return Err(too_large(0, MAX_SIDE, "tall"));
        }
        let mut width = 1;
        for y in 0..self.rows.len() {
            // No row has more tiles than bytes, and counting is slow.
            if self.text(y).len() > width {
                width = width.max(self.spacing.cells(self.text(y)).take(MAX_SIDE + 1).count());
            }
            if width > MAX_SIDE {
                return Err(too_large(MAX_SIDE, y, "wide"));
            }
        }
        Ok((width as i32, self.rows.len() as i32))
    }
}
