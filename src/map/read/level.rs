//! One map of a file with a meaning put to each glyph, before it is known to be playable.

use super::dialect::Dialect;
use super::formats::DIALECTS;
use super::meanings::{self, Basis, Meaning, Sense};
use super::section::Section;
use super::sheet::{Sheet, Symbol};
use super::{Claim, Fault, Format, Levels, tiles};
use crate::content::{Kind, Terrain};
use crate::grid::{Grid, Pos};
use crate::map::glyphs::lettered_monster;
use crate::map::legend::MAX_ENTRIES;
use crate::map::{Draft, Legend, Tile, propose};
use crate::text::count;

/// A report names no more glyphs than this.
const MOST_NAMED: usize = 26;

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    /// One character, or the text of a spreadsheet's cell.
    pub text: String,
    pub count: usize,
    pub first: Pos,
    /// For one that depends on its place, what it is where it can be walked on.
    pub tile: Tile,
    pub basis: Basis,
    /// Whether it depends on its place, as a space and a `+` do in a typed map.
    pub is_by_place: bool,
}

/// What was guessed of a map. All of it is empty if the map is certain.
#[derive(Clone, Debug, Default)]
pub(crate) struct Guesses {
    /// Every glyph that has no answer.
    pub all: Legend,
    /// Those that the player has yet to be shown.
    pub unseen: Legend,
    /// A legend that gives this same map with nothing left to show.
    pub complete: Legend,
}

pub(crate) struct Level {
    pub draft: Draft,
    pub format: Format,
    /// Where the map may not be what its author meant.
    pub warnings: Vec<String>,
    /// What was dropped on the way to it.
    pub notes: Vec<String>,
    pub guesses: Guesses,
    /// The legend that `stance: case` would amount to, if the map seems to expect that.
    pub by_case: Option<Legend>,
    /// The first is the blank, whose count may be 0.
    pub glyphs: Vec<Glyph>,
    /// Indices into `glyphs`.
    pub cells: Grid<u16>,
}

impl Level {
    pub(super) fn of(section: &Section, levels: &Levels) -> Result<Self, Fault> {
        let sheet = Sheet::of(section)?;
        let dialect = dialect_of(&sheet, levels);
        let mut senses = meanings::senses(&sheet, section, dialect, levels.claim);
        let mut tiles = tiles::lay(&sheet, &senses, dialect, section);
        let is_guess =
            |(symbol, sense): (&Symbol, &Sense)| symbol.count > 0 && sense.basis < Basis::Rule;
        let is_certain =
            levels.claim == Claim::Header || !sheet.symbols.iter().zip(&senses).any(is_guess);

        // Taken before the answers, so that none of them changes what a space or a `+` is called.
        let mut glyphs: Vec<_> =
            (0..senses.len()).map(|id| glyph(id, &sheet, &senses[id], &tiles)).collect();
        if !levels.file.legend.is_empty() {
            meanings::overlay(&mut senses, &sheet, &levels.file.legend, dialect, Basis::Answer);
            tiles = tiles::lay(&sheet, &senses, dialect, section);
            for (id, sense) in senses.iter().enumerate() {
                if sense.basis == Basis::Answer || matches!(sense.meaning, Meaning::Sure(_)) {
                    glyphs[id] = glyph(id, &sheet, sense, &tiles);
                }
            }
        }

        let by_case = by_case(&glyphs)
            .filter(|_| dialect.format == Format::Typed && section.header.stance.is_none());
        let mut warnings = section.warnings.clone();
        warnings.extend(by_case.as_ref().map(|_| {
            "a letter's case is ignored; with `stance: case`, a capital chases and a small letter evades".into()
        }));
        let mut notes: Vec<_> =
            senses.iter().filter_map(|it| it.note.clone()).take(MOST_NAMED).collect();
        if dialect.format == Format::Typed {
            notes.extend(tiles::doubts(&sheet, &senses, section, &tiles));
        }
        notes.extend(section.notes.iter().cloned());
        Ok(Self {
            draft: Draft { header: section.header.clone(), tiles },
            format: dialect.format,
            warnings,
            notes,
            guesses: if is_certain { Guesses::default() } else { Guesses::of(&glyphs) },
            by_case,
            glyphs,
            cells: sheet.cells,
        })
    }

    /// Each reading that the shape of the map alone would give, the best first.
    pub fn readings(&self) -> Vec<Legend> {
        let texts: Vec<_> = self.glyphs.iter().map(|it| it.text.as_str()).collect();
        let legend = |reading: propose::Reading| {
            let entries = self.glyphs.iter().zip(reading).filter(|(glyph, _)| glyph.count > 0);
            entries.map(|(glyph, it)| (glyph.text.clone(), it.tile)).take(MAX_ENTRIES).collect()
        };
        let nothing_known = vec![None; texts.len()];
        propose::readings(&texts, &self.cells, &nothing_known).into_iter().map(legend).collect()
    }

    /// The glyphs that nothing explains, in a map that may not be guessed at.
    pub fn unknown(&self) -> impl Iterator<Item = &Glyph> {
        let is_certain = self.guesses.all.is_empty();
        self.glyphs.iter().filter(move |it| is_certain && it.count > 0 && it.basis < Basis::Guess)
    }

    /// Names all the unknown glyphs at once, with a line to paste.
    pub(super) fn fault_of_glyphs(&self, section: &Section) -> Option<Fault> {
        let is_merged =
            |it: &&Glyph| it.basis < Basis::Guess && ["…", "—", "–"].contains(&&*it.text);
        if let Some(merged) = self.glyphs.iter().find(is_merged) {
            let cause = format!("`{}` may stand for several tiles", merged.text);
            return Some(section.fault(merged.first, cause, "retype it with autocorrect off"));
        }
        let named: Vec<_> = self.unknown().take(MOST_NAMED).collect();
        let list: Vec<_> = named.iter().map(|it| format!("`{}`", it.text)).collect();
        let cause = match self.unknown().count() {
            0 => return None,
            1 => format!("unknown glyph {}", list[0]),
            all => format!("{}: {}", count(all, "unknown glyph"), list.join(" ")),
        };
        let proposed: Legend = named.iter().map(|it| (it.text.clone(), it.tile)).collect();
        let cure = format!(
            "open the file with `quarry FILE` to choose on a screen, or put each meaning in: {}",
            proposed.as_flag()
        );
        Some(section.fault(named[0].first, cause, cure))
    }
}

impl Guesses {
    fn of(glyphs: &[Glyph]) -> Self {
        let mut present: Vec<_> = glyphs.iter().filter(|it| it.count > 0).collect();
        // A legend has a limit, and the rarest glyphs matter least.
        present.sort_by_key(|it| std::cmp::Reverse(it.count));
        let entry = |glyph: &&Glyph| (glyph.text.clone(), glyph.tile);
        let fixed = || present.iter().filter(|it| !it.is_by_place).take(MAX_ENTRIES);
        Self {
            all: present.iter().filter(|it| it.basis != Basis::Answer).map(entry).collect(),
            unseen: fixed().filter(|it| it.basis < Basis::Rule).map(entry).collect(),
            complete: fixed().map(entry).collect(),
        }
    }
}

/// The format that the file is named or known to be in, or else the one that fits this map of it.
fn dialect_of(sheet: &Sheet, levels: &Levels) -> &'static Dialect {
    let has_words = sheet.symbols.iter().any(|it| it.glyph.is_none());
    let players = sheet.count("@");
    let has_extension = |it: &&Dialect| {
        it.extensions.contains(&&*levels.file.extension) && sheet.count(it.glyphs[0].0) > 0
    };
    let is_pacman = || {
        let is_listed = |it: &Symbol| it.is_blank() || it.is_in("%.oPG1234");
        sheet.count("%") > 0 && sheet.count("P") > 0 && sheet.symbols.iter().all(is_listed)
    };
    // Two players are a slip, but three are rocks or the like.
    let is_own = levels.claim == Claim::Header || (levels.claim != Claim::None && players < 3);
    let format = match levels.format {
        Some(Format::Typed) | None if is_own && has_words => Format::Spreadsheet,
        Some(format) => format,
        None => match DIALECTS.iter().find(has_extension).filter(|_| players == 0) {
            Some(dialect) => dialect.format,
            None if !is_own => Format::Guessed,
            // A layout of Pac-Man's may have been given a header.
            None if is_pacman() => Format::Pacman,
            None => Format::Typed,
        },
    };
    format.dialect()
}

fn glyph(id: usize, sheet: &Sheet, sense: &Sense, tiles: &Grid<Tile>) -> Glyph {
    let Symbol { text, count, first, .. } = sheet.symbols[id].clone();
    let laid = || sheet.cells.find(|&it| usize::from(it) == id).map(|at| tiles[at]);
    let if_any = |tile| if count > 0 && laid().any(|it| it == tile) { tile } else { Tile::WALL };
    let tile = match sense.meaning {
        Meaning::Sure(tile) => tile,
        Meaning::Blank if sense.basis != Basis::Rule => Tile::FLOOR,
        Meaning::Blank => if_any(Tile::FLOOR),
        Meaning::Plus => if_any(Tile::Ground(Terrain::Door)),
        Meaning::Start => Tile::Player,
    };
    let is_by_place = sense.basis == Basis::Rule && !matches!(sense.meaning, Meaning::Sure(_));
    Glyph { text, count, first, tile, basis: sense.basis, is_by_place }
}

/// On the screen a capital chases and a small letter evades, so a map that has both may expect that.
fn by_case(glyphs: &[Glyph]) -> Option<Legend> {
    let lettered = |glyph: &Glyph| {
        let letter: char = glyph.text.parse().ok()?;
        let kind = Kind::lettered(letter).filter(|&it| glyph.tile == Tile::monster(it))?;
        (glyph.basis == Basis::Rule).then_some((letter, kind))
    };
    let letters: Vec<_> = glyphs.iter().filter_map(lettered).collect();
    let has = |is_case: fn(char) -> bool| letters.iter().any(|it| is_case(it.0));
    let cased =
        letters.iter().map(|&(letter, kind)| (letter, kind, lettered_monster(kind, letter, true)));
    let changes: Legend = cased
        .filter(|&(_, kind, tile)| tile != Tile::monster(kind))
        .map(|(letter, _, tile)| (letter.to_string(), tile))
        .collect();
    (has(char::is_uppercase) && has(char::is_lowercase) && !changes.is_empty()).then_some(changes)
}
