//! From the glyphs of a typed map to tiles. A few depend on what is around them.

use std::collections::BTreeMap;

use crate::bestiary::Kind;
use crate::grid::{Dir, Grid, Pos};
use crate::map::read::Fault;
use crate::map::read::legend::{plain, standard_terrain};
use crate::map::read::section::Section;
use crate::map::{Terrain, Tile};

const CURE: &str = "remove it, or if it is a tile, say which above the map: `legend: {}=wall`";

/// A glyph read by itself.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Sure(Tile),
    /// Floor inside the map, and void outside.
    Space,
    /// A door, or the corner of a wall.
    Plus,
}

pub(in crate::map::read) fn tiles(
    section: &Section,
    notes: &mut Vec<String>,
) -> Result<Grid<Tile>, Fault> {
    section.size()?;
    let census = Census::of(section);
    let wall = census.outline(section);
    notes.extend(wall.map(|wall| format!("there is no #, so `{wall}` is read as wall")));
    let player = census.stand_in(section);
    notes.extend(
        player.map(|player| format!("no player is marked, so `{player}` is read as the start")),
    );

    let mut strangers = BTreeMap::new();
    let mut mark = |at, glyph| {
        let tile = match (section.legend.get(glyph), plain(glyph)) {
            (Some(tile), _) => tile,
            (_, ' ') => return Some(Mark::Space),
            (_, '+') => return Some(Mark::Plus),
            (_, glyph) if Some(glyph) == wall => Tile::WALL,
            (_, '0') if wall.is_some() => Tile::FLOOR,
            (_, glyph) if glyph == '@' || Some(glyph) == player => Tile::Player,
            (_, letter) if letter.is_alphabetic() => {
                Tile::monster(Kind::lettered(letter).unwrap_or_else(|| {
                    strangers.entry(letter).or_insert(at);
                    Kind::Mastiff
                }))
            }
            (_, glyph) => Tile::Ground(standard_terrain(glyph)?),
        };
        Some(Mark::Sure(tile))
    };
    // A glyph means the same wherever it stands, so a common one is worked out once.
    let mut known = [None; 128];
    let marks =
        section.grid(Mark::Space, CURE, |at, glyph| match known.get_mut(glyph as usize) {
            Some(Some(known)) => Some(*known),
            Some(unknown) => mark(at, glyph).inspect(|&mark| *unknown = Some(mark)),
            None => mark(at, glyph),
        })?;
    notes.extend(strangers.iter().take(26).map(|(letter, at)| {
        format!("`{letter}` at {:?} is no monster's letter, so it is read as a mastiff", at.pair())
    }));
    let tiles = in_context(&marks);
    notes.extend(odd_row(section));
    if !section.literal {
        let says_exit = player == Some('S') && census.count('>') == 0 && census.count('E') == 1;
        notes.extend(says_exit.then(|| "`E` is read as an ermine; an exit is `>`".into()));
        let has_roof = section.rows[0].text.trim_start().chars().all(|glyph| glyph == '_')
            && census.count('|') > 0;
        notes.extend(has_roof.then(|| "`_` is read as floor; a wall is `#` or `-`".into()));
        // Among dashes and bars, a `+` is plainly a corner.
        let stuck = marks.find(|&mark| mark == Mark::Plus).find(|&at| tiles[at] == Tile::WALL);
        let stuck = stuck.filter(|_| census.count('-') + census.count('|') == 0);
        notes.extend(stuck.map(|at| {
            format!("`+` at {:?} has no floor on one side, so it is read as wall", at.pair())
        }));
    }
    Ok(tiles)
}

fn in_context(marks: &Grid<Mark>) -> Grid<Tile> {
    let mut tiles = marks.map(|&mark| if let Mark::Sure(tile) = mark { tile } else { Tile::WALL });
    if marks.cells().contains(&Mark::Space) {
        inner_spaces(marks).for_each(|at| tiles[at] = Tile::FLOOR);
    }
    for at in marks.find(|&mark| mark == Mark::Plus) {
        if is_doorway(at, |side| {
            marks.get(side).is_some_and(|&it| it != Mark::Plus)
                && tiles[side].terrain().is_walkable()
        }) {
            tiles[at] = Tile::Ground(Terrain::Door);
        }
    }
    tiles
}

/// The spaces that have a glyph on both sides, across or down.
fn inner_spaces(marks: &Grid<Mark>) -> impl Iterator<Item = Pos> {
    // The first and last glyph of each row and column.
    let mut rows = vec![(i32::MAX, 0); marks.height() as usize];
    let mut columns = vec![(i32::MAX, 0); marks.width() as usize];
    for Pos { x, y } in marks.positions().filter(|&at| marks[at] != Mark::Space) {
        rows[y as usize] = (rows[y as usize].0.min(x), x);
        columns[x as usize] = (columns[x as usize].0.min(y), y);
    }
    let within = |(first, last): (i32, i32), place| first < place && place < last;
    let spaces = marks.find(|&mark| mark == Mark::Space);
    spaces
        .filter(move |at| within(rows[at.y as usize], at.x) || within(columns[at.x as usize], at.y))
}

fn is_doorway(at: Pos, walkable: impl Fn(Pos) -> bool) -> bool {
    [[Dir::N, Dir::S], [Dir::W, Dir::E]]
        .iter()
        .any(|sides| sides.iter().all(|&dir| walkable(at + dir)))
}

/// One row of another width than all the rest is more often a slip than a design.
fn odd_row(section: &Section) -> Option<String> {
    let widths: Vec<_> = section.rows.iter().map(|row| row.text.chars().count()).collect();
    let [a, b, c, ..] = widths[..] else { return None };
    let usual = if a == b { a } else { c };
    let mut odd = widths.iter().enumerate().filter(|&(_, &width)| width != usual);
    let ((y, width), None) = (odd.next()?, odd.next()) else { return None };
    Some(format!("row {y} is {width} characters wide, and all the others are {usual}"))
}

/// How often each glyph without a legend entry occurs, and how often on the edge of the map.
struct Census(BTreeMap<char, (usize, usize)>);

impl Census {
    fn of(section: &Section) -> Self {
        let mut ascii = [(0, 0); 128];
        let mut counts = BTreeMap::new();
        for (y, row) in section.rows.iter().enumerate() {
            let on_edge = y == 0 || y + 1 == section.rows.len();
            let mut count = |glyph: char, all: usize, edge: usize| {
                let glyph = if section.legend.get(glyph).is_some() { '.' } else { plain(glyph) };
                let counts = ascii
                    .get_mut(glyph as usize)
                    .unwrap_or_else(|| counts.entry(glyph).or_default());
                *counts = (counts.0 + all, counts.1 + edge);
            };
            if let Some(bytes) = section.ascii(row).filter(|_| !on_edge && row.text.len() > 128) {
                // A long row is tallied first, so that each glyph is looked up once.
                let mut tally = [0; 128];
                bytes.iter().for_each(|&byte| tally[usize::from(byte & 127)] += 1);
                let text = row.text.trim();
                let ends =
                    [text.chars().next(), text.chars().next_back().filter(|_| text.len() > 1)];
                for (glyph, all) in
                    ('\0'..).zip(tally).filter(|&(it, all)| all > 0 && !it.is_whitespace())
                {
                    count(glyph, all, ends.iter().filter(|&&end| end == Some(glyph)).count());
                }
                continue;
            }
            let glyphs =
                section.glyphs(row).map(|(_, glyph)| glyph).filter(|it| !it.is_whitespace());
            let mut glyphs = glyphs.enumerate().peekable();
            while let Some((x, glyph)) = glyphs.next() {
                count(glyph, 1, usize::from(on_edge || x == 0 || glyphs.peek().is_none()));
            }
        }
        counts.extend((0..128u8).map(char::from).zip(ascii).filter(|(_, (all, _))| *all > 0));
        Self(counts)
    }

    fn count(&self, glyph: char) -> usize {
        self.0.get(&glyph).map_or(0, |&(all, _)| all)
    }

    /// The glyph that serves as wall in a map without `#`.
    fn outline(&self, section: &Section) -> Option<char> {
        if section.literal || self.count('#') > 0 {
            return None;
        }
        let edge: usize = self.0.values().map(|&(_, edge)| edge).sum();
        let (&glyph, &(_, share)) = self.0.iter().max_by_key(|(_, (_, edge))| edge)?;
        let is_closed = share == edge && section.rows.len() > 2;
        let has_meaning = standard_terrain(glyph).is_some()
            || "@0".contains(glyph)
            || glyph.is_control()
            || (glyph != 'W' && Kind::lettered(glyph).is_some() && !is_closed);
        let is_binary = self.count('1') > 0 && self.count('0') > 0;
        (!has_meaning && share * 5 >= edge * 3).then_some(glyph).or(is_binary.then_some('1'))
    }

    /// The letter that serves as the player in a map without `@`.
    fn stand_in(&self, section: &Section) -> Option<char> {
        let has_player = self.count('@') > 0
            || section.legend.glyph_for(Tile::Player).is_some_and(|it| it != '@');
        ['P', 'S'].into_iter().find(|&letter| !has_player && self.count(letter) == 1)
    }
}
