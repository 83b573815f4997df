//! A map's cells as they are written, before any has a meaning.

use std::collections::BTreeMap;

use super::Fault;
use super::section::Section;
use super::spacing::Spacing;
use crate::grid::{Grid, Pos};
use crate::map::glyphs::plain;
use crate::map::legend::LONGEST_SYMBOL;
use crate::text::{excerpt, is_command};

/// A glyph, or the word or number in a spreadsheet's cell.
#[derive(Clone, Debug, Default)]
pub(super) struct Symbol {
    pub text: String,
    /// In its ordinary form, if the text is one character.
    pub glyph: Option<char>,
    pub count: usize,
    /// How often it is in the first or last row, or at the end of a row.
    pub on_edge: usize,
    pub first: Pos,
}

impl Symbol {
    pub fn is_blank(&self) -> bool {
        self.glyph == Some(' ')
    }

    pub fn is_in(&self, glyphs: &str) -> bool {
        self.glyph.is_some_and(|glyph| glyphs.contains(glyph))
    }
}

pub(super) struct Sheet {
    /// The first is the blank, which also stands past the end of a short row.
    pub symbols: Vec<Symbol>,
    /// Indices into `symbols`.
    pub cells: Grid<u16>,
}

impl Sheet {
    pub fn of(section: &Section) -> Result<Self, Fault> {
        let (width, height) = section.size()?;
        let mut cells = Grid::filled(width, height, 0);
        let mut index = Index { section, symbols: Vec::new(), by_text: BTreeMap::new() };
        index.intern(" ", Pos::default())?;
        let mut by_byte = [None; 128];
        for (y, row) in (0..).zip(cells.rows_mut()) {
            let text = section.text(y as usize);
            if section.spacing == Spacing::Plain && text.is_ascii() {
                // Without a look-up for each cell, a huge map is quick to read.
                for (x, (cell, byte)) in row.iter_mut().zip(text.bytes()).enumerate() {
                    let known = &mut by_byte[usize::from(byte & 127)];
                    *cell = match *known {
                        Some(id) => id,
                        None => *known.insert(index.intern(&text[x..=x], Pos::new(x as i32, y))?),
                    };
                }
            } else {
                for ((x, cell), text) in (0..).zip(&mut *row).zip(section.spacing.cells(text)) {
                    *cell =
                        index.intern(if text.is_empty() { " " } else { text }, Pos::new(x, y))?;
                }
            }
            if index.symbols[0].count == 0
                && let Some(x) = row.iter().position(|&id| id == 0)
            {
                index.symbols[0].first = Pos::new(x as i32, y);
            }
            tally(row, y == 0 || y + 1 == height, &mut index.symbols);
        }
        Ok(Self { symbols: index.symbols, cells })
    }

    pub fn texts(&self) -> Vec<&str> {
        self.symbols.iter().map(|it| it.text.as_str()).collect()
    }

    /// How many cells hold one of `glyphs`.
    pub fn count(&self, glyphs: &str) -> usize {
        self.symbols.iter().filter(|it| it.is_in(glyphs)).map(|it| it.count).sum()
    }
}

fn tally(row: &[u16], is_edge: bool, symbols: &mut [Symbol]) {
    for run in row.chunk_by(|a, b| a == b) {
        symbols[usize::from(run[0])].count += run.len();
    }
    let mut written = row.iter().map(|&id| usize::from(id)).filter(|&id| !symbols[id].is_blank());
    let edge: Vec<_> = if is_edge {
        written.collect()
    } else {
        written.next().into_iter().chain(written.next_back()).collect()
    };
    for id in edge {
        symbols[id].on_edge += 1;
    }
}

struct Index<'a, 'b> {
    section: &'a Section<'b>,
    symbols: Vec<Symbol>,
    by_text: BTreeMap<&'a str, u16>,
}

impl<'a> Index<'a, '_> {
    /// The number of the symbol, which is added if it is new.
    fn intern(&mut self, text: &'a str, at: Pos) -> Result<u16, Fault> {
        if let Some(&id) = self.by_text.get(text) {
            return Ok(id);
        }
        if let Some((cause, cure)) = unusable(text) {
            return Err(self.section.fault(at, cause, cure));
        }
        let id = u16::try_from(self.symbols.len()).map_err(|_| {
            self.section.fault(at, "more than 65,536 different glyphs", "check that this is a map")
        })?;
        let glyph = text.parse().ok().map(plain);
        self.symbols.push(Symbol { text: text.into(), glyph, first: at, ..Symbol::default() });
        self.by_text.insert(text, id);
        Ok(id)
    }
}

/// Why no legend could make a tile of `text`, and the cure.
fn unusable(text: &str) -> Option<(String, &'static str)> {
    Some(match text.chars().find(|&c| is_command(c)) {
        Some('\t') => {
            ("a tab, whose width is anyone's guess".into(), "use spaces or `.` in its place")
        }
        Some('\0') => (
            "a zero byte: this is binary, or UTF-16 with no byte order mark".into(),
            "save it as UTF-8 text",
        ),
        Some(code) => (format!("a control code, U+{:04X}", code as u32), "delete it"),
        None if text.len() > LONGEST_SYMBOL => {
            (format!("`{}` is too long for a tile", excerpt(text, 20)), "put one word in each cell")
        }
        None => return None,
    })
}
