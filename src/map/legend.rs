//! A legend: glyphs, or the words and numbers of a spreadsheet, each with the tile that it means.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::Tile;
use super::glyphs::is_invisible;
use crate::content::{Find, Item, Kind};
use crate::text::{Named, excerpt, printable};

/// Far more than any map needs. Each map of a file may copy the legend, so it must stay small.
pub(super) const MAX_ENTRIES: usize = 256;
pub(super) const LONGEST_SYMBOL: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Legend(BTreeMap<String, Tile>);

impl Legend {
    pub fn get(&self, symbol: &str) -> Option<Tile> {
        self.0.get(symbol).copied()
    }

    #[inline]
    pub fn of_glyph(&self, glyph: char) -> Option<Tile> {
        if self.is_empty() { None } else { self.get(glyph.encode_utf8(&mut [0; 4])) }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// As it is typed in a shell.
    pub fn as_flag(&self) -> String {
        let entries = printable(&self.to_string());
        // Cmd knows no single quotes.
        if cfg!(windows) {
            format!("--legend \"{}\"", entries.replace('"', "\"\""))
        } else {
            format!("--legend '{}'", entries.replace('\'', r"'\''"))
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Tile)> {
        self.0.iter().map(|(symbol, &tile)| (symbol.as_str(), tile))
    }

    pub fn define(&mut self, symbol: impl Into<String>, tile: Tile) {
        self.0.insert(symbol.into(), tile);
    }

    pub fn forget(&mut self, symbol: &str) {
        self.0.remove(symbol);
    }

    /// Takes in the entries of `other`, in place of its own for the same symbols.
    pub fn overlay(&mut self, other: &Self) {
        for (symbol, tile) in other.entries() {
            self.define(symbol, tile);
        }
    }

    /// Adds entries such as `X=wall 1=mastiff:evade` or `X = walls, o = an ermine`.
    pub fn extend(&mut self, entries: &str) -> Result<(), String> {
        let mut rest = entries.trim();
        while !rest.is_empty() {
            let Some((symbol, meaning)) = split_symbol(rest) else {
                let entry = excerpt(rest, 20);
                return Err(format!("`{entry}` in the legend is not one glyph, `=` and a name"));
            };
            let articles = ["a ", "an ", "the "];
            let meaning =
                articles.iter().find_map(|it| meaning.strip_prefix(it)).unwrap_or(meaning);
            let (name, after) = split_name(meaning);
            // "m = monster" explains a letter; it does not turn an ermine's letter into a mastiff.
            if !(is_any_monster(name) && symbol.parse().ok().and_then(Kind::lettered).is_some()) {
                self.define(symbol, tile_named(name)?);
            }
            if self.0.len() > MAX_ENTRIES {
                return Err(format!("the legend has more than {MAX_ENTRIES} glyphs"));
            }
            rest = after.strip_prefix([',', ';', '.']).unwrap_or(after).trim_start();
        }
        Ok(())
    }
}

/// The symbol that an entry starts with, bare or in quotes, and what follows its `=`.
fn split_symbol(entry: &str) -> Option<(&str, &str)> {
    let past_first = |text: &str| text.chars().next().map(char::len_utf8);
    let quoted = |quote| {
        let inside = entry.strip_prefix(quote)?;
        let first = past_first(inside)?;
        let end = inside[first..].bytes().take(LONGEST_SYMBOL).position(|it| it == quote as u8)?;
        let (symbol, after) = inside.split_at(first + end);
        (end == 0 || !symbol.contains('=')).then_some((symbol, &after[1..]))
    };
    let first = past_first(entry)?;
    let ends = |c: char| c == '=' || c.is_whitespace() || is_invisible(c);
    let bare = entry.split_at(first + entry[first..].find(ends)?);
    ['\'', '"', '`'].into_iter().filter_map(quoted).chain([bare]).find_map(|(symbol, after)| {
        let meaning = after.trim_start_matches(is_invisible).trim_start().strip_prefix('=')?;
        (symbol.len() <= LONGEST_SYMBOL).then_some((symbol, meaning.trim_start()))
    })
}

/// The name that `text` starts with, such as `golem:stone` or `thin-ice`, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    let is_letter = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
    let goes_on = |(at, byte)| is_letter(at) || byte == b':' || (byte == b'-' && is_letter(at + 1));
    text.split_at(text.bytes().enumerate().take_while(|&it| goes_on(it)).count())
}

fn is_any_monster(name: &str) -> bool {
    let names = ["monster", "monsters", "enemy", "enemies", "ghost"];
    names.iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// The tile that a name such as `walls`, `golem:stone:evade` or `item:snare` stands for.
pub(super) fn tile_named(full_name: &str) -> Result<Tile, String> {
    let full_name = full_name.to_ascii_lowercase();
    if let Some(item) = full_name.strip_prefix("item:") {
        return Item::named(item).map(|item| Tile::Find(Find::Item(item)));
    }
    let mut words = full_name.split(':');
    // Stored maps rely on these, so no new tile can take one of them for its name.
    let name = match words.next().unwrap_or_default() {
        "you" | "start" | "hero" | "spawn" => "player",
        "empty" | "ground" | "space" | "path" => "floor",
        "void" | "rock" => "wall",
        "treasure" | "gold" | "coin" => "loot",
        "trap" => "snare",
        "goal" | "stairs" | "end" | "finish" => "exit",
        other if is_any_monster(other) => "mastiff",
        other => other,
    };
    let is_it = |tile: &Tile| [Some(name), name.strip_suffix('s')].contains(&Some(tile.name()));
    let unknown =
        || format!("the legend names `{}`, which is no tile or monster", excerpt(name, 20));
    words.try_fold(Tile::all().find(is_it).ok_or_else(unknown)?, |tile, word| match tile {
        Tile::Monster(breed) => breed.with_word(word).map(Tile::Monster),
        _ => Err(format!("`{name}` is no monster, so it cannot be `{}`", excerpt(word, 20))),
    })
}

impl FromIterator<(String, Tile)> for Legend {
    fn from_iter<I: IntoIterator<Item = (String, Tile)>>(entries: I) -> Self {
        let mut legend = Self::default();
        for (symbol, tile) in entries {
            legend.define(symbol, tile);
        }
        legend
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(entries: &str) -> Result<Self, String> {
        let mut legend = Self::default();
        legend.extend(entries).map(|()| legend)
    }
}

/// As it is read: `X=wall " "=floor`.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = |(symbol, tile): (&str, Tile)| match symbol {
            "\"" | "`" => format!("'{symbol}'={}", tile.legend_name()),
            _ if symbol.contains(|c: char| c.is_whitespace() || c == '\'') => {
                format!("\"{symbol}\"={}", tile.legend_name())
            }
            _ => format!("{symbol}={}", tile.legend_name()),
        };
        f.write_str(&self.entries().map(entry).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_have_several_words() {
        assert_eq!(split_name("thin-ice -=wall"), ("thin-ice", " -=wall"));
        assert_eq!(split_name("wall-=floor"), ("wall", "-=floor"));
    }

    #[test]
    fn any_symbol_and_any_tile_are_read_as_they_are_written() {
        for symbol in [" ", "=", "'", "\"", "`", ",", ";", ":", ".", "-1", "a", "🙂", "old_tree"]
        {
            for tile in Tile::all() {
                let mut legend = Legend::default();
                for it in ["!", symbol, "🧱"] {
                    legend.define(it, tile);
                }
                assert_eq!(legend.to_string().parse(), Ok(legend));
            }
        }
    }
}
