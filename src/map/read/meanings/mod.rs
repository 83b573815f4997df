//! What each of a sheet's symbols means.

mod dialect;

use super::dialects::{Dialect, Format, Others};
use super::section::Section;
use super::sheet::{Sheet, Symbol};
use super::spacing::number_in;
use crate::bestiary::Kind;
use crate::map::glyphs::{lettered_monster, standard_terrain, standard_tile};
use crate::map::legend::tile_named;
use crate::map::{Legend, Terrain, Tile};
use crate::text::Named;

/// The most letters that get a note for being no monster's: an alphabet's worth.
const MOST_STRANGERS: usize = 26;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Sure(Tile),
    /// As the dialect's `blank` has it.
    Blank,
    /// A door, or the corner of a wall.
    Plus,
    /// The start where it is first found, and floor after that.
    Start,
    Unknown,
}

/// What is known of a map besides its cells.
pub(super) struct Evidence<'a> {
    pub section: &'a Section<'a>,
    pub legend: &'a Legend,
    /// The format of the whole file, if it has been named or recognised.
    pub format: Option<Format>,
    pub extension: &'a str,
    /// Whether the file has an `@` or a header, so that its glyphs keep Quarry's meanings.
    pub is_own: bool,
}

pub(super) struct Meanings {
    pub dialect: &'static Dialect,
    /// By symbol.
    pub meanings: Vec<Meaning>,
    pub guesses: Vec<String>,
}

pub(super) fn assign(sheet: &Sheet, evidence: &Evidence) -> Meanings {
    let mut reader = Reader { sheet, evidence, wall: None };
    reader.wall = reader.outline();
    let dialect = reader.dialect();
    let mut meanings: Vec<_> = sheet.symbols.iter().map(|it| reader.meaning(dialect, it)).collect();
    let mut guesses = Vec::new();
    let is_unanswered = |wall: &char| evidence.legend.get(&wall.to_string()).is_none();
    if let Some(wall) =
        reader.wall.filter(is_unanswered).filter(|_| dialect.others == Others::Typed)
    {
        let reason = if sheet.count("#") == 0 { "there is no #" } else { "it draws the outline" };
        guesses.push(format!("{reason}, so `{wall}` is read as wall"));
    }
    reader.choose_start(dialect, &mut meanings, &mut guesses);
    let strangers = sheet.symbols.iter().zip(&meanings).filter(|&(symbol, &meaning)| {
        matches!(meaning, Meaning::Sure(Tile::Monster(_)))
            && dialect.others == Others::Typed
            && evidence.legend.get(&symbol.text).is_none()
            && symbol.glyph.is_some_and(|glyph| Kind::lettered(glyph).is_none())
    });
    guesses.extend(strangers.take(MOST_STRANGERS).map(|(symbol, _)| stranger_note(symbol)));
    Meanings { dialect, meanings, guesses }
}

fn stranger_note(Symbol { text, first, glyph, .. }: &Symbol) -> String {
    let (at, letter) = (first.pair(), glyph.map(|it| it.to_ascii_lowercase()));
    match Kind::ALL.iter().find(|kind| Some(kind.species().letter) == letter) {
        Some(kind) => format!(
            "`{text}` at {at:?} is read as a mastiff; for {}, add `legend: {text}={kind}`",
            kind.with_article()
        ),
        None => format!("`{text}` at {at:?} is no monster's letter, so it is read as a mastiff"),
    }
}

struct Reader<'a> {
    sheet: &'a Sheet,
    evidence: &'a Evidence<'a>,
    /// The glyph that serves as wall in place of `#`.
    wall: Option<char>,
}

impl Reader<'_> {
    fn is_in_legend(&self, symbol: &Symbol) -> bool {
        self.evidence.legend.get(&symbol.text).is_some()
    }

    /// The glyph that has more of the edge than all the others together, unless it has a meaning.
    fn outline(&self) -> Option<char> {
        let (symbols, Evidence { section, is_own, .. }) = (&self.sheet.symbols, self.evidence);
        // The legend screen changes one glyph at a time, so only the file's own legend counts here.
        let free = || symbols.iter().filter(|it| section.legend.get(&it.text).is_none());
        let has = |glyph| free().any(|it| it.glyph == Some(glyph));
        if section.is_literal() || self.evidence.format == Some(Format::Maze) {
            return None;
        }
        let edge: usize = symbols.iter().map(|it| it.on_edge).sum();
        let is_wall = |symbol: &&Symbol| {
            let is_closed = symbol.on_edge == edge && section.rows.len() > 2;
            let has_majority = symbol.on_edge > edge - symbol.on_edge;
            match symbol.glyph {
                None | Some('0' | '#') => false,
                Some(_) if has('#') => is_closed && !is_own && !symbol.is_in(".~\"$^>_<-|"),
                Some('@') => is_closed,
                Some('+') => has_majority && !is_own,
                Some(glyph) if standard_terrain(glyph).is_some() => false,
                Some(glyph) if glyph != 'W' && Kind::lettered(glyph).is_some() => {
                    is_closed || (has_majority && !is_own && section.rows.len() > 2)
                }
                Some(_) => has_majority,
            }
        };
        let binary = (has('1') && has('0') && !has('#')).then_some('1');
        free().find(is_wall).and_then(|it| it.glyph).or(binary)
    }

    fn is_wall(&self, glyph: char) -> bool {
        self.wall.is_some_and(|wall| {
            // A lone `X` among walls of `x` is a goal.
            let is_twin = !self.evidence.is_own && wall.eq_ignore_ascii_case(&glyph);
            wall == glyph || (is_twin && self.sheet.count(glyph.encode_utf8(&mut [0; 4])) > 1)
        })
    }

    fn meaning(&self, dialect: &Dialect, symbol: &Symbol) -> Meaning {
        let listed = dialect.glyphs.iter().find(|(glyphs, _)| symbol.is_in(glyphs));
        let listed = listed.map(|&(_, tile)| tile);
        let tile = match (self.evidence.legend.get(&symbol.text), dialect.others) {
            (Some(tile), _) => Some(tile),
            _ if symbol.is_blank() => return Meaning::Blank,
            _ if symbol.is_in(dialect.starts) => Some(Tile::FLOOR),
            (_, Others::Typed) => return self.typed_meaning(dialect, symbol, listed),
            (_, Others::Unknown) => listed,
            (_, Others::Letters(tile)) => {
                listed.or(symbol.glyph.filter(char::is_ascii_alphabetic).map(|_| tile))
            }
            (_, Others::Cells) => match number_in(&symbol.text) {
                Some(0 | -1) => Some(Tile::FLOOR),
                Some(_) => Some(Tile::WALL),
                None if symbol.glyph.is_some() => return self.typed_meaning(dialect, symbol, None),
                None => tile_named(&symbol.text).ok(),
            },
        };
        tile.map_or(Meaning::Unknown, Meaning::Sure)
    }

    fn typed_meaning(&self, dialect: &Dialect, symbol: &Symbol, listed: Option<Tile>) -> Meaning {
        let Some(glyph) = symbol.glyph else { return Meaning::Unknown };
        let (is_maze, by_case) =
            (dialect.format == Format::Maze, self.evidence.section.header.is_by_case());
        let tile = match glyph {
            _ if self.is_wall(glyph) => Some(Tile::WALL),
            _ if listed.is_some() => listed,
            '0' if self.wall.is_some() => Some(Tile::FLOOR),
            '+' if !is_maze => return Meaning::Plus,
            // The posts. A maze has the other marks of a start and a goal, where it lacks its own.
            'o' if is_maze => Some(Tile::WALL),
            's' | 'p' if is_maze && self.sheet.count("SP@") == 0 => Some(Tile::Player),
            'g' | 'e' if is_maze && self.sheet.count("SP@") == 0 && self.sheet.count("sp") > 0 => {
                Some(Tile::Ground(Terrain::Exit))
            }
            'F' | 'X' | 'g' if is_maze => Some(Tile::Ground(Terrain::Exit)),
            'A' | 'B'
                if is_maze && ["A", "B", "ASP@sp"].map(|it| self.sheet.count(it)) == [1; 3] =>
            {
                Some(if glyph == 'A' { Tile::Player } else { Tile::Ground(Terrain::Exit) })
            }
            _ => standard_tile(glyph, by_case).or_else(|| {
                glyph.is_alphabetic().then(|| lettered_monster(Kind::Mastiff, glyph, by_case))
            }),
        };
        tile.map_or(Meaning::Unknown, Meaning::Sure)
    }

    /// Where no symbol means the player, finds the one that does so best.
    fn choose_start(&self, dialect: &Dialect, meanings: &mut [Meaning], guesses: &mut Vec<String>) {
        let symbols = &self.sheet.symbols;
        let is_player = |id: &usize| meanings[*id] == Meaning::Sure(Tile::Player);
        let (named, standard): (Vec<_>, Vec<_>) =
            (0..symbols.len()).filter(is_player).partition(|&id| self.is_in_legend(&symbols[id]));
        if !named.is_empty() && dialect.format != Format::Typed {
            // A legend's start takes the place of the dialect's.
            standard.iter().for_each(|&id| meanings[id] = Meaning::Sure(Tile::FLOOR));
        }
        let is_named = |(symbol, tile): (&str, Tile)| tile == Tile::Player && symbol != "@";
        if named.len() + standard.len() > 0 || self.evidence.legend.entries().any(is_named) {
            return;
        }
        let find = |glyph: char| {
            let is_it = |it: &Symbol| it.glyph == Some(glyph) && !self.is_in_legend(it);
            symbols.iter().position(is_it)
        };
        if let Some(id) = dialect.starts.chars().find_map(find) {
            meanings[id] = Meaning::Start;
        } else if matches!(dialect.format, Format::Typed | Format::Spreadsheet) {
            let letters = if self.evidence.is_own { "PS" } else { "PSp" };
            if let Some(id) = letters.chars().filter_map(find).find(|&id| symbols[id].count == 1) {
                meanings[id] = Meaning::Sure(Tile::Player);
                let letter = &symbols[id].text;
                guesses.push(format!("no player is marked, so `{letter}` is read as the start"));
            }
        }
    }
}
