//! What the glyphs of a typed map mean: the standard set, and a header's `legend`.

use std::collections::BTreeMap;

use super::section::is_invisible;
use crate::bestiary::Trait;
use crate::map::{Terrain, Tile};
use crate::text::{Named, excerpt};

/// Far more than any map needs. Each map of a file may copy the legend, so it must stay small.
const MAX_ENTRIES: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Legend(BTreeMap<char, Tile>);

impl Legend {
    pub fn get(&self, glyph: char) -> Option<Tile> {
        self.0.get(&glyph).copied()
    }

    pub fn glyph_for(&self, tile: Tile) -> Option<char> {
        self.0.iter().find(|&(_, &meaning)| meaning == tile).map(|(&glyph, _)| glyph)
    }

    pub fn define(&mut self, glyph: char, tile: Tile) {
        self.0.insert(glyph, tile);
    }

    /// Adds entries such as `X=wall o=ermine` or `X = walls, o = an ermine`.
    pub(super) fn extend(&mut self, entries: &str) -> Result<(), String> {
        let mut rest = entries.trim();
        while let Some(first) = rest.chars().next() {
            let quoted = |quote| {
                rest.strip_prefix(quote)?.get(..).and_then(split_first).and_then(
                    |(glyph, after): (char, &str)| Some((glyph, after.strip_prefix(quote)?)),
                )
            };
            let (glyph, after) = ['\'', '"', '`']
                .into_iter()
                .find_map(quoted)
                .unwrap_or((first, &rest[first.len_utf8()..]));
            let after = after.trim_start_matches(is_invisible).trim_start();
            let Some(meaning) = after.strip_prefix('=').map(str::trim_start) else {
                return Err(format!(
                    "`{}` in the legend is not one glyph, `=` and a name",
                    excerpt(rest, 20)
                ));
            };
            let meaning = ["a ", "an ", "the "]
                .iter()
                .find_map(|it| meaning.strip_prefix(it))
                .unwrap_or(meaning);
            let (name, after) = split_word(meaning);
            let mut tile = tile_named(name).ok_or_else(|| {
                format!("the legend names `{}`, which is no tile or monster", excerpt(name, 20))
            })?;
            let mut after = after;
            while let (Tile::Monster(breed), Some(more)) = (tile, after.strip_prefix(':')) {
                let (word, rest) = split_word(more);
                (tile, after) = (Tile::Monster(breed.with(Trait::named(word)?)), rest);
            }
            // "m = monster" explains a letter; it does not turn an ermine's letter into a mastiff.
            let explains = is_any_monster(name)
                && tile.is_standard()
                && crate::bestiary::Kind::lettered(glyph).is_some();
            if !explains {
                self.define(glyph, tile);
            }
            if self.0.len() > MAX_ENTRIES {
                return Err(format!("the legend has more than {MAX_ENTRIES} glyphs"));
            }
            rest = after.strip_prefix([',', ';', '.']).unwrap_or(after).trim_start();
        }
        Ok(())
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len()))
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next()?, chars.as_str()))
}

fn is_any_monster(name: &str) -> bool {
    ["monster", "monsters", "enemy", "enemies", "ghost"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name))
}

fn tile_named(name: &str) -> Option<Tile> {
    let name = name.to_ascii_lowercase();
    let name = match name.as_str() {
        "you" | "start" | "hero" => "player",
        "empty" | "ground" | "space" | "path" => "floor",
        "void" | "rock" => "wall",
        "treasure" | "gold" => "loot",
        "trap" => "snare",
        "goal" | "stairs" => "exit",
        other if is_any_monster(other) => "mastiff",
        other => other,
    };
    Tile::all().find(|tile| [Some(name), name.strip_suffix('s')].contains(&Some(tile.name())))
}

/// The ordinary twin of a glyph that a word processor or an East Asian keyboard substitutes.
pub(super) fn plain(glyph: char) -> char {
    match glyph {
        '\u{ff01}'..='\u{ff5e}' => char::from((glyph as u32 - 0xfee0) as u8),
        '“' | '”' => '"',
        '·' | '∙' | '•' | '⋅' | '・' => '.',
        _ if glyph != '\t' && glyph.is_whitespace() && !glyph.is_control() => ' ',
        _ => glyph,
    }
}

/// The terrain that a glyph stands for in any typed map.
pub(super) fn standard_terrain(glyph: char) -> Option<Terrain> {
    match plain(glyph) {
        '#' | '-' | '|' | '\u{2500}'..='\u{259f}' | '■' | '⬛' => Some(Terrain::Wall),
        '.' | '_' | '<' | '⬜' => Some(Terrain::Floor),
        other => Terrain::of_glyph(other),
    }
}
