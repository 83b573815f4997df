//! One map of a file with a meaning put to each glyph, before it is known to be playable.

use super::meanings::{self, Evidence, Meaning};
use super::section::Section;
use super::sheet::Sheet;
use super::{Fault, Format, Levels, tiles};
use crate::grid::{Grid, Pos};
use crate::map::{Draft, Legend, Terrain, Tile};
use crate::text::count;

/// A report names no more unknown glyphs than this.
const MOST_NAMED: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    /// One character, or the word or number in a spreadsheet's cell.
    pub text: String,
    pub count: usize,
    pub first: Pos,
    /// For a space or a `+`, what it is where it can be walked on.
    pub meaning: Option<Tile>,
    /// Whether it means that wherever it stands.
    pub is_sure: bool,
}

pub(crate) struct Level {
    pub draft: Draft,
    pub format: Format,
    pub notes: Vec<String>,
    pub is_guessed: bool,
    /// The first is the blank, whose count may be 0.
    pub glyphs: Vec<Glyph>,
    /// Indices into `glyphs`.
    pub cells: Grid<u16>,
}

impl Level {
    pub(super) fn of(section: &Section, levels: &Levels) -> Result<Self, Fault> {
        let sheet = Sheet::of(section)?;
        let mut legend = Legend::clone(&section.legend);
        legend.overlay(&levels.file.legend);
        let (format, is_own, extension) = (levels.format, levels.is_own, &*levels.file.extension);
        let meanings = meanings::assign(
            &sheet,
            &Evidence { section, legend: &legend, format, extension, is_own },
        );
        let tiles = tiles::lay(&sheet, &meanings, section);

        let format = meanings.dialect.format;
        let mut notes = meanings.guesses.clone();
        notes.extend(tiles::doubts(&sheet, &meanings, section, &tiles));
        let is_guessed = !notes.is_empty() || !is_own || format != Format::Typed;
        notes.extend(tiles::odd_row(section).filter(|_| format == Format::Typed));
        notes.extend(section.notes.iter().cloned());
        let glyphs =
            sheet.symbols.into_iter().zip(meanings.meanings).map(|(symbol, meaning)| Glyph {
                text: symbol.text,
                count: symbol.count,
                first: symbol.first,
                is_sure: matches!(meaning, Meaning::Sure(_)),
                meaning: match meaning {
                    Meaning::Sure(tile) => Some(tile),
                    Meaning::Blank if meanings.dialect.blank == super::dialects::Blank::Wall => {
                        Some(Tile::WALL)
                    }
                    Meaning::Blank => Some(Tile::FLOOR),
                    Meaning::Plus => Some(Tile::Ground(Terrain::Door)),
                    Meaning::Start => Some(Tile::Player),
                    Meaning::Unknown => None,
                },
            });
        let draft = Draft { header: section.header.clone(), tiles };
        Ok(Self { draft, format, notes, is_guessed, glyphs: glyphs.collect(), cells: sheet.cells })
    }

    /// Names all the glyphs that have no meaning at once, with a line to paste.
    pub(super) fn unknown_glyphs(&self, section: &Section) -> Option<Fault> {
        let unknown: Vec<_> = self.glyphs.iter().filter(|it| it.meaning.is_none()).collect();
        if let Some(merged) = unknown.iter().find(|it| ["…", "—", "–"].contains(&&*it.text)) {
            let cause = format!("`{}` may stand for several tiles", merged.text);
            return Some(section.fault(merged.first, cause, "retype it with autocorrect off"));
        }
        let (first, named) = (unknown.first()?, &unknown[..unknown.len().min(MOST_NAMED)]);
        let list: Vec<_> = named.iter().map(|it| format!("`{}`", it.text)).collect();
        let cause = match unknown.len() {
            1 => format!("unknown glyph {}", list[0]),
            all => format!("{}: {}", count(all, "unknown glyph"), list.join(" ")),
        };
        let mut legend = Legend::default();
        named.iter().for_each(|it| legend.define(&*it.text, Tile::WALL));
        let cure = format!(
            "open the file with `quarry FILE` to choose on a screen, or put each meaning in: --legend '{}'",
            legend.to_string().replace('\'', r"'\''")
        );
        Some(section.fault(first.first, cause, cure))
    }
}
