//! The lines that make up one map, and the way from a tile back to its place in the file.

use std::rc::Rc;

use super::{Fault, Legend};
use crate::grid::{Grid, Pos};
use crate::map::{Header, MAX_SIDE, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        // DOS editors end a file with Ctrl-Z.
        let is_blank = |c: char| c.is_whitespace() || is_invisible(c) || c == '\x1a';
        Self { number, text: text.trim_end_matches(is_blank).trim_start_matches(is_invisible) }
    }
}

/// Marks that take no room, and come along with text copied from a web page.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{ad}'
    )
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub line: usize,
    /// The characters of the line that come before `text`.
    pub column: usize,
    pub text: &'a str,
    /// A comment to the right of the row.
    pub aside: &'a str,
    /// Whether there is more than indentation before `text`, such as a quote or a line number.
    pub is_wrapped: bool,
}

impl<'a> Row<'a> {
    pub fn of(line: Line<'a>) -> Self {
        Self { line: line.number, column: 0, text: line.text, aside: "", is_wrapped: false }
    }

    pub fn indentation(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    pub fn skip(&mut self, characters: usize) {
        let bytes: usize = self.text.chars().take(characters).map(char::len_utf8).sum();
        self.is_wrapped |= !self.text[..bytes].trim().is_empty();
        self.text = &self.text[bytes..];
        self.column += characters;
    }
}

/// Drops the indentation that all rows share.
pub(super) fn dedent(rows: &mut [Row]) {
    let common = rows.iter().filter(|row| !row.text.is_empty()).map(Row::indentation).min();
    rows.iter_mut().for_each(|row| row.skip(common.unwrap_or(0)));
}

/// How a row's characters divide into tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Spacing {
    #[default]
    Plain,
    /// `# # #` or `#', '#', '#`, with tiles this many characters apart.
    Every(usize),
    /// `#,#,#`
    Separated(char),
    /// `+---+`, with posts this many characters apart.
    Posts(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Section<'a> {
    pub header: Header,
    pub legend: Rc<Legend>,
    pub rows: Vec<Row<'a>>,
    pub spacing: Spacing,
    /// Set by a `grid:` line: the rows mean just what they say, and nothing is guessed.
    pub literal: bool,
    pub notes: Vec<String>,
}

impl<'a> Section<'a> {
    /// The glyph of each tile of a row, with its column.
    pub fn glyphs(&self, row: &Row<'a>) -> Box<dyn Iterator<Item = (usize, char)> + 'a> {
        let chars = (row.column..).zip(row.text.chars()).filter(|&(_, c)| !is_invisible(c));
        // A field of several characters stands for the most prominent of them.
        let fields = move |ends_field: Box<dyn Fn(usize, char) -> bool>, keep_ends: bool| {
            let (mut chars, mut end) = (chars.clone().enumerate(), None);
            std::iter::from_fn(move || {
                let mut field: Option<(usize, char)> = None;
                if end.is_some() {
                    return end.take();
                }
                for (index, (column, c)) in chars.by_ref() {
                    if ends_field(index, c) {
                        end = (keep_ends && index > 0).then_some((column, c));
                        return field.or(Some((column, if keep_ends { c } else { ' ' })));
                    } else if field.is_none_or(|(_, glyph)| prominence(c) > prominence(glyph)) {
                        field = Some((column, c));
                    }
                }
                field
            })
        };
        match self.spacing {
            Spacing::Plain => {
                Box::new((row.column..).zip(row.text.chars()).filter(|it| !is_invisible(it.1)))
            }
            Spacing::Every(step) => Box::new((row.column..).zip(row.text.chars()).step_by(step)),
            Spacing::Separated(mark) => Box::new(fields(Box::new(move |_, c| c == mark), false)),
            Spacing::Posts(pitch) => Box::new(fields(Box::new(move |at, _| at % pitch == 0), true)),
        }
    }

    /// A row's glyphs as bytes, where that is all they are. It makes a huge map quick to read.
    pub fn ascii(&self, row: &Row<'a>) -> Option<&'a [u8]> {
        (self.spacing == Spacing::Plain && row.text.is_ascii()).then_some(row.text.as_bytes())
    }

    pub fn fault(&self, at: Pos, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        let row = &self.rows[at.y as usize];
        let column = self.glyphs(row).nth(at.x as usize).map_or(row.column, |(column, _)| column);
        Fault::at(row.line, column, cause, cure)
    }

    /// The width and height in tiles, refusing a map past the limit before anything is allocated.
    pub fn size(&self) -> Result<(i32, i32), Fault> {
        let too_large = |x, y, how| {
            let cause = format!("the map is too {how}: the limit is 4096 × 4096 tiles");
            self.fault(
                Pos::new(x as i32, y as i32),
                cause,
                "crop it, or split it into several maps",
            )
        };
        if self.rows.len() > MAX_SIDE {
            return Err(too_large(0, MAX_SIDE, "tall"));
        }
        let mut width = 1;
        for (y, row) in self.rows.iter().enumerate() {
            // No row has more tiles than bytes, and counting is slow.
            if row.text.len() > width {
                width = width.max(self.glyphs(row).take(MAX_SIDE + 1).count());
            }
            if width > MAX_SIDE {
                return Err(too_large(MAX_SIDE, y, "wide"));
            }
        }
        Ok((width as i32, self.rows.len() as i32))
    }

    /// A grid of what `read` makes of each glyph, with `beyond` past the end of a short row.
    /// `known` says what is allowed, for the message about a glyph that `read` refuses.
    pub fn grid<T: Clone>(
        &self,
        beyond: T,
        known: &str,
        mut read: impl FnMut(Pos, char) -> Option<T>,
    ) -> Result<Grid<T>, Fault> {
        let (width, height) = self.size()?;
        let mut grid = Grid::filled(width, height, beyond);
        for ((y, row), cells) in (0..).zip(&self.rows).zip(grid.rows_mut()) {
            let mut read = |x: usize, column, glyph| {
                read(Pos::new(x as i32, y), glyph)
                    .ok_or_else(|| unknown(row.line, column, glyph, known))
            };
            if let Some(bytes) = self.ascii(row) {
                for (x, (cell, &byte)) in cells.iter_mut().zip(bytes).enumerate() {
                    *cell = read(x, row.column + x, byte.into())?;
                }
            } else {
                for (x, (column, glyph)) in self.glyphs(row).enumerate() {
                    cells[x] = read(x, column, glyph)?;
                }
            }
        }
        Ok(grid)
    }

    /// As [`grid`](Self::grid), for a format in which each glyph has one meaning.
    pub fn tiles(
        &self,
        known: &str,
        read: impl Fn(char) -> Option<Tile>,
    ) -> Result<Grid<Tile>, Fault> {
        self.grid(Tile::WALL, known, |_, glyph| read(glyph))
    }
}

/// A mark outweighs a dash, as in `+-S-+`, and a dash outweighs a blank.
fn prominence(glyph: char) -> u8 {
    u8::from(!glyph.is_whitespace()) + u8::from(!glyph.is_whitespace() && glyph != '-')
}

fn unknown(line: usize, column: usize, glyph: char, known: &str) -> Fault {
    let (cause, cure) = match glyph {
        '\t' => ("a tab, whose width is anyone's guess".into(), "use spaces or `.` in its place"),
        '\0' => (
            "a zero byte: this is binary, or UTF-16 with no byte order mark".into(),
            "save it as UTF-8 text",
        ),
        '…' | '—' | '–' => {
            (format!("`{glyph}` may stand for several tiles"), "retype it with autocorrect off")
        }
        _ if crate::text::is_command(glyph) => {
            (format!("a control code, U+{:04X}", glyph as u32), "delete it")
        }
        _ => (format!("unknown glyph `{glyph}`"), known),
    };
    Fault::at(line, column, cause, cure.replace("{}", &glyph.to_string()))
}
