//! NetHack's levels, which are written in Lua from 3.7, and before that in a language like Crawl's.

use super::crawl;
use super::fenced::{Part, between};
use super::layout::Layout;
use crate::content::Terrain;
use crate::grid::Pos;
use crate::map::Tile;
use crate::map::read::Format;
use crate::map::read::lines::Line;
use crate::map::read::preamble::claims_the_file;
use crate::map::read::section::Sections;

pub(super) const LAYOUT: Layout =
    Layout { format: Format::Nethack, has_keywords: true, recognises, sections };

fn recognises(lines: &[Line]) -> bool {
    let is_old_level =
        |line: &Line| ["GEOMETRY", "MAZE:", "LEVEL:"].iter().any(|it| line.text.starts_with(it));
    lines.iter().any(|line| line.text.contains("des.map(") && !claims_the_file(line))
        || (lines.iter().any(is_old_level) && crawl::recognises(lines))
}

fn sections<'a>(lines: &[Line<'a>]) -> Sections<'a> {
    let mut sections = between(lines, |line| match line.text.split_once("]]") {
        Some((last_row, _)) => Part::Close(last_row),
        None if line.text.ends_with("[[") && line.text.contains("map") => Part::Open,
        None if stairs(line.text).is_some() => Part::Heeded,
        None => crawl::part(line),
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

/// `des.stair("up", 3, 5)` or `LADDER:(3,5),up`. The player comes by the way up.
fn stairs(text: &str) -> Option<(Pos, Tile)> {
    let keywords = ["des.stair(", "des.ladder(", "STAIR:", "LADDER:"];
    let text = keywords.iter().find_map(|it| text.trim_start().strip_prefix(it))?;
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let [x, y] = numbers.collect::<Vec<i32>>()[..] else { return None };
    let tile = if text.contains("up") { Tile::Player } else { Tile::Ground(Terrain::Exit) };
    Some((Pos::new(x, y), tile))
}
