//! One map of a file with a meaning put to each glyph, before it is known to be playable.

use super::dialect::{DIALECTS, Dialect};
use super::section::{Claim, Section};
use super::sense::{Basis, Meaning, Sense};
use super::sheet::{Sheet, Symbol};
use super::{Fault, Format, meanings, tiles};
use crate::content::{Kind, Terrain};
use crate::grid::{Grid, Pos};
use crate::map::glyphs::lettered_monster;
use crate::map::legend::MAX_ENTRIES;
use crate::map::{Draft, Legend, Tile, propose};
use crate::sort;
use crate::text::count;

/// A report names no more glyphs than this.
const MOST_NAMED: usize = 26;

/// What bears on a map from outside its text.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub extension: &'a str,
    /// If it was named, or is known by the file's layout.
    pub format: Option<Format>,
    pub answers: &'a Legend,
}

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
    pub(super) fn of(section: &Section, setting: Setting, claim: Claim) -> Result<Self, Fault> {
        let sheet = Sheet::of(section)?;
        let dialect = dialect_of(&sheet, setting, claim);
        let mut senses = meanings::senses(&sheet, section, dialect, claim);
        let mut tiles = tiles::lay(&sheet, &senses, dialect, section);
        let is_guess =
            |(symbol, sense): (&Symbol, &Sense)| symbol.count > 0 && sense.basis < Basis::Rule;
        let is_certain = claim == Claim::Header || !sheet.symbols.iter().zip(&senses).any(is_guess);

        // Taken before the answers, so that none of them changes what a space or a `+` is called.
        let mut glyphs: Vec<_> =
            (0..senses.len()).map(|id| glyph(id, &sheet, &senses[id], &tiles)).collect();
        if !setting.answers.is_empty() {
            meanings::overlay(&mut senses, &sheet, setting.answers, dialect, Basis::Answer);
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
        if by_case.is_some() {
            warnings.push("a letter's case is ignored; with `stance: case`, a capital chases and a small letter evades".into());
        }
        if dialect.format == Format::Typed && claim != Claim::Header {
            warnings.extend(weigh_by_shape(&mut glyphs, &sheet));
        }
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
        let legend = |reading: propose::Reading| {
            let entries = self.glyphs.iter().zip(reading.proposals).filter(|it| it.0.count > 0);
            entries.map(|(glyph, it)| (glyph.text.clone(), it.tile)).take(MAX_ENTRIES).collect()
        };
        by_shape(&self.glyphs, &self.cells).into_iter().map(legend).collect()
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
        sort::by_key(&mut present, |it| std::cmp::Reverse(it.count));
        let entry = |glyph: &&Glyph| (glyph.text.clone(), glyph.tile);
        let fixed = || present.iter().filter(|it| !it.is_by_place).take(MAX_ENTRIES);
        Self {
            all: present.iter().filter(|it| it.basis != Basis::Answer).map(entry).collect(),
            unseen: fixed().filter(|it| it.basis < Basis::Rule).map(entry).collect(),
            complete: fixed().map(entry).collect(),
        }
    }
}

fn by_shape(glyphs: &[Glyph], cells: &Grid<u16>) -> Vec<propose::Reading> {
    let texts: Vec<_> = glyphs.iter().map(|it| it.text.as_str()).collect();
    propose::readings(&texts, cells, &vec![None; texts.len()])
}

/// An `@` gives Quarry's glyphs their own meanings, but other games have an `@` too. So where
/// something is guessed anyway, a glyph whose place says otherwise is marked as doubtful. Where
/// nothing is, a map that looks like one of Rogue's gets a warning.
fn weigh_by_shape(glyphs: &mut [Glyph], sheet: &Sheet) -> Option<String> {
    let is_foreign = glyphs.iter().any(|it| it.count > 0 && it.basis < Basis::Guess);
    if !is_foreign && ["|", "#", " "].iter().any(|it| sheet.count(it) == 0) {
        return None;
    }
    let shape = by_shape(glyphs, &sheet.cells).swap_remove(0).proposals;
    let mut warning = None;
    for (glyph, by_shape) in glyphs.iter_mut().zip(shape) {
        let ground = by_shape.tile.terrain();
        let differs = glyph.tile.terrain().is_walkable() != ground.is_walkable()
            || (ground.is_exit() && matches!(glyph.tile, Tile::Monster(_)));
        if !differs || glyph.is_by_place || glyph.basis == Basis::Answer {
            continue;
        } else if is_foreign {
            glyph.basis = Basis::Doubt;
        } else if glyph.text == "#" {
            warning =
                Some("`#` is read as wall; if it is corridor, as in Rogue, use --format guessed");
        }
    }
    warning.map(String::from)
}

/// The format that the file is named or known to be in, or else the one that fits this map of it.
fn dialect_of(sheet: &Sheet, setting: Setting, claim: Claim) -> &'static Dialect {
    let has_words = sheet.symbols.iter().any(|it| it.glyph.is_none());
    let players = sheet.count("@");
    let has_extension = |it: &&Dialect| {
        it.extensions.contains(&setting.extension) && sheet.count(it.glyphs[0].0) > 0
    };
    let is_pacman = || {
        let is_listed = |it: &Symbol| it.is_blank() || it.is_in("%.oPG1234");
        sheet.count("%") > 0 && sheet.count("P") > 0 && sheet.symbols.iter().all(is_listed)
    };
    // Two players are a slip, but three are rocks or the like.
    let is_own = claim == Claim::Header || (claim != Claim::None && players < 3);
    let format = match setting.format {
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
