//! What glyphs mean in a map of Quarry's own. Stored maps rely on every rule here.

use super::dialect::Format;
use super::section::{Claim, Section};
use super::sense::{Basis, Meaning, Sense};
use super::sheet::{Sheet, Symbol};
use crate::content::{Kind, Terrain};
use crate::map::Tile;
use crate::map::glyphs::{lettered_monster, standard_terrain, standard_tile};
use crate::text::Named;

pub(super) struct Typed<'a> {
    sheet: &'a Sheet,
    section: &'a Section<'a>,
    format: Format,
    /// The glyph that serves as wall in place of `#`.
    wall: Option<char>,
    expects_letters: bool,
}

impl<'a> Typed<'a> {
    pub fn of(sheet: &'a Sheet, section: &'a Section, format: Format, claim: Claim) -> Self {
        let expects_letters = claim == Claim::PlayerInAWord;
        let wall = outline(sheet, section, expects_letters).filter(|_| format != Format::Maze);
        Self { sheet, section, format, wall, expects_letters }
    }

    pub fn sense(&self, symbol: &Symbol) -> Option<Sense> {
        let glyph = symbol.glyph?;
        let by_case = self.section.header.is_by_case();
        let is_twin = |wall: char| {
            self.expects_letters && symbol.count > 1 && wall.eq_ignore_ascii_case(&glyph)
        };
        if self.wall.is_some_and(|wall| wall == glyph || is_twin(wall)) {
            let reason =
                if self.sheet.count("#") == 0 { "there is no #" } else { "it draws the outline" };
            let note = format!("{reason}, so `{glyph}` is read as wall");
            Some(Sense { note: Some(note), ..Sense::guess(Tile::WALL) })
        } else if glyph == '0' && self.wall.is_some() {
            Some(Sense::guess(Tile::FLOOR))
        } else if glyph == '+' {
            Some(Sense::new(Meaning::Plus, Basis::Rule))
        } else if let Some(tile) = self.mark_of_maze(glyph).or(standard_tile(glyph, by_case)) {
            Some(Sense::rule(tile))
        } else if glyph.is_alphabetic() {
            let mastiff = lettered_monster(Kind::Mastiff, glyph, by_case);
            Some(Sense { note: Some(stranger_note(symbol)), ..Sense::guess(mastiff) })
        } else {
            None
        }
    }

    /// A maze of posts that lacks the usual marks of a start and a goal may have these.
    fn mark_of_maze(&self, glyph: char) -> Option<Tile> {
        if self.format != Format::Maze || !"speAB".contains(glyph) || self.sheet.count("SP@") > 0 {
            return None;
        }
        let has_pair = ["A", "B", "Asp"].map(|it| self.sheet.count(it)) == [1; 3];
        match glyph {
            's' | 'p' => Some(Tile::Player),
            'A' if has_pair => Some(Tile::Player),
            'e' if self.sheet.count("sp") > 0 => Some(Tile::Ground(Terrain::Exit)),
            'B' if has_pair => Some(Tile::Ground(Terrain::Exit)),
            _ => None,
        }
    }

    /// The symbol that is the start if nothing else is: a single `P` or `S`.
    pub fn start_letter(&self) -> Option<(usize, Sense)> {
        let legend = &self.section.legend;
        let is_named = legend.entries().any(|(symbol, tile)| tile == Tile::Player && symbol != "@");
        if is_named || ![Format::Typed, Format::Spreadsheet].contains(&self.format) {
            return None;
        }
        let symbols = &self.sheet.symbols;
        let is_free =
            |it: &Symbol, letter| it.glyph == Some(letter) && legend.get(&it.text).is_none();
        let find = |letter| symbols.iter().position(|it| is_free(it, letter));
        let id = "PS".chars().filter_map(find).find(|&id| symbols[id].count == 1)?;
        let note = format!("no player is marked, so `{}` is read as the start", symbols[id].text);
        Some((id, Sense { note: Some(note), ..Sense::guess(Tile::Player) }))
    }
}

/// In a map with no `#`, the glyph that has more of the edge than all the others together.
fn outline(sheet: &Sheet, section: &Section, expects_letters: bool) -> Option<char> {
    let free = || sheet.symbols.iter().filter(|it| section.legend.get(&it.text).is_none());
    let has = |glyph| free().any(|it| it.glyph == Some(glyph));
    if section.is_literal() || (has('#') && !expects_letters) {
        return None;
    }
    let edge: usize = sheet.symbols.iter().map(|it| it.on_edge).sum();
    let is_monster = |glyph| glyph != 'W' && Kind::lettered(glyph).is_some();
    let is_wall = |symbol: &&Symbol| match symbol.glyph {
        None | Some('0') => false,
        Some(glyph) if standard_terrain(glyph).is_some() => false,
        // A glyph that means something else must draw the whole of the outline.
        Some(glyph) if has('#') || glyph == '@' || (is_monster(glyph) && !expects_letters) => {
            symbol.on_edge == edge && section.rows.len() > 2
        }
        Some(glyph) if is_monster(glyph) && section.rows.len() <= 2 => false,
        Some(_) => 2 * symbol.on_edge > edge,
    };
    match free().find(is_wall) {
        Some(symbol) => symbol.glyph,
        None => (has('1') && has('0') && !has('#')).then_some('1'),
    }
}

fn stranger_note(Symbol { text, first, glyph, .. }: &Symbol) -> String {
    let at = first.pair();
    let letter = glyph.map(|it| it.to_ascii_lowercase());
    match Kind::ALL.iter().find(|kind| Some(kind.species().letter) == letter) {
        Some(kind) => format!(
            "`{text}` at {at:?} is read as a mastiff; for {}, add `legend: {text}={kind}`",
            kind.with_article()
        ),
        None => format!("`{text}` at {at:?} is no monster's letter, so it is read as a mastiff"),
    }
}
