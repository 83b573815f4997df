//! Formats that mark their rows out from the code and data around them.

use crate::grid::Pos;
use crate::map::read::lines::{Line, Row, dedent};
use crate::map::read::preamble::{Preamble, split_entry};
use crate::map::read::section::Section;
use crate::map::read::{Fault, MAX_LINES, too_many_lines};
use crate::map::{HeaderKey, Terrain, Tile};

type Sections<'a> = Result<Vec<Section<'a>>, Fault>;

const OUTSIDE: &str = "no part of the grid";

/// What a line is to a format.
enum Part<'a> {
    Open,
    Close,
    Name(&'a str),
    /// One that the format reads by itself.
    Heeded,
    Other,
}

fn is_line(line: &Line, text: &str) -> bool {
    line.text.trim().eq_ignore_ascii_case(text)
}

fn value_of<'a>(line: &Line<'a>, keys: &[&str]) -> Option<&'a str> {
    let (key, value) = split_entry(line.text)?;
    keys.iter().any(|it| it.eq_ignore_ascii_case(key)).then_some(value)
}

/// The maps between each line that opens one and the line that closes it.
fn between<'a>(lines: &[Line<'a>], part: impl Fn(&Line<'a>) -> Part<'a>) -> Sections<'a> {
    let (mut preamble, mut name, mut rest) = (Preamble::default(), None, lines.iter());
    while let Some(line) = rest.next() {
        match part(line) {
            Part::Name(value) => name = Some(value),
            Part::Heeded => {}
            Part::Close | Part::Other => preamble.drop_line(*line, OUTSIDE),
            Part::Open => {
                let body = rest.as_slice();
                let Some(length) = rest.position(|it| matches!(part(it), Part::Close)) else {
                    let cure = "close it with the line that ends a map, such as `ENDMAP`";
                    return Err(Fault::at(line.number, 0, "this map never ends", cure));
                };
                if body[length].number > MAX_LINES {
                    return Err(too_many_lines());
                }
                let mut rows: Vec<Row> = Vec::new();
                for line in &body[..length] {
                    // A row of nothing but rock is a blank line.
                    let gap = rows.last().map_or(0, |last| line.number - last.line - 1);
                    rows.extend((0..gap).map(|_| Row { text: &line.text[..0], ..Row::of(*line) }));
                    rows.push(Row::of(*line));
                }
                if !rows.is_empty() {
                    _ = preamble.add_map(rows)?.header.set(HeaderKey::Name, name.take());
                }
            }
        }
    }
    Ok(preamble.finish())
}

fn des_part<'a>(line: &Line<'a>) -> Part<'a> {
    match (line.text.trim(), value_of(line, &["NAME", "MAZE", "LEVEL"])) {
        ("MAP", _) => Part::Open,
        ("ENDMAP", _) => Part::Close,
        (_, Some(name)) if line.text.starts_with(char::is_uppercase) => {
            Part::Name(name.split(',').next().unwrap_or(name).trim_matches('"'))
        }
        _ => Part::Other,
    }
}

pub(in crate::map::read) fn is_crawl(lines: &[Line]) -> bool {
    ["ENDMAP", "MAP"].iter().all(|word| lines.iter().any(|line| line.text.trim() == *word))
}

pub(in crate::map::read) fn crawl<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let mut sections = between(lines, des_part)?;
    sections.iter_mut().for_each(|section| dedent(&mut section.rows));
    Ok(sections)
}

/// Levels are written in Lua from NetHack 3.7, and before that in a language like Crawl's.
pub(in crate::map::read) fn is_nethack(lines: &[Line]) -> bool {
    let has = |starts: &[&str]| {
        lines.iter().any(|line| starts.iter().any(|it| line.text.starts_with(it)))
    };
    lines.iter().any(|line| line.text.contains("des.map("))
        || (has(&["GEOMETRY", "MAZE:", "LEVEL:"]) && is_crawl(lines))
}

pub(in crate::map::read) fn nethack<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let mut sections = between(lines, |line| match line.text.trim() {
        text if text.ends_with("[[") && text.contains("map") => Part::Open,
        text if text.starts_with("]]") => Part::Close,
        text if stairs(text).is_some() => Part::Heeded,
        _ => des_part(line),
    })?;
    for line in lines {
        let owner = sections.partition_point(|it| it.rows[0].line < line.number).checked_sub(1);
        if let Some((placed, owner)) = stairs(line.text).zip(owner) {
            let all = &mut sections[owner].placed;
            if placed.1 != Tile::Player || all.iter().all(|it| it.1 != Tile::Player) {
                all.push(placed);
            }
        }
    }
    Ok(sections)
}

/// `des.stair("up", 3, 5)` or `STAIR:(3,5),up`. The player comes by the way up.
fn stairs(text: &str) -> Option<(Pos, Tile)> {
    let text = ["des.stair(", "STAIR:"].iter().find_map(|it| text.trim_start().strip_prefix(it))?;
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let [x, y] = numbers.collect::<Vec<i32>>()[..] else { return None };
    Some((
        Pos::new(x, y),
        if text.contains("up") { Tile::Player } else { Tile::Ground(Terrain::Exit) },
    ))
}

pub(in crate::map::read) fn is_bdcff(lines: &[Line]) -> bool {
    ["[/map]", "[cave]"].iter().all(|word| lines.iter().any(|line| is_line(line, word)))
}

pub(in crate::map::read) fn bdcff<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    between(lines, |line| match value_of(line, &["name"]) {
        Some(name) => Part::Name(name),
        None if is_line(line, "[map]") => Part::Open,
        None if is_line(line, "[/map]") => Part::Close,
        None => Part::Other,
    })
}

/// The maps that each run of rows makes. `row` gives the part of a line that is one.
fn runs<'a>(lines: &[Line<'a>], row: impl Fn(&Line<'a>) -> Option<Row<'a>>) -> Sections<'a> {
    let (mut preamble, mut name) = (Preamble::default(), None);
    for run in lines.chunk_by(|a, b| a.number + 1 == b.number && row(a).and(row(b)).is_some()) {
        let rows: Vec<_> = run.iter().filter_map(&row).collect();
        match value_of(&run[0], &["name", "N"]) {
            // Older files number their vaults: `N:5:Lesser vault`.
            Some(value) => name = value.rsplit(':').next(),
            None if rows.is_empty() => preamble.drop_line(run[0], OUTSIDE),
            None => _ = preamble.add_map(rows)?.header.set(HeaderKey::Name, name.take()),
        }
    }
    Ok(preamble.finish())
}

pub(in crate::map::read) fn is_angband(lines: &[Line]) -> bool {
    let is_row = |line: &Line| line.text.starts_with("D:") && line.text.contains(['#', '%']);
    lines.windows(2).any(|pair| pair.iter().all(is_row))
}

pub(in crate::map::read) fn angband<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    runs(lines, |&line| {
        line.text.strip_prefix("D:").map(|text| Row { text, column: 2, ..Row::of(line) })
    })
}

pub(in crate::map::read) fn is_cub3d(lines: &[Line]) -> bool {
    let sets = |line: &Line, key: &str| {
        line.text.trim_start().strip_prefix(key).is_some_and(|it| it.starts_with([' ', '\t']))
    };
    let has = |&key: &&str| lines.iter().any(|line| sets(line, key));
    ["NO", "SO", "WE", "EA"].iter().all(has)
}

pub(in crate::map::read) fn cub3d<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    // Every other line starts with the name of a texture or a colour.
    let is_row = |line: &Line| line.text.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let mut sections = runs(lines, |line| is_row(line).then(|| Row::of(*line)))?;
    sections.iter_mut().for_each(crate::map::read::passes::line_up);
    Ok(sections)
}

pub(in crate::map::read) fn is_sokoban_xml(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.text.trim_start().starts_with("<SokobanLevels"))
}

pub(in crate::map::read) fn sokoban_xml<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    runs(lines, |&line| {
        let (before, row) = line.text.strip_suffix("</L>")?.split_once("<L>")?;
        Some(Row { text: row, column: before.chars().count() + "<L>".len(), ..Row::of(line) })
    })
}
