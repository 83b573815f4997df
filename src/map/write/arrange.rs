//! Putting the maps of a file in another order, with every line that stands above each.

use std::ops::Range;

use crate::map::read::{Levels, MapFile, Source};
use crate::map::{Draft, HeaderKey, Legend};

/// One map of the new order.
pub(crate) enum Slot {
    /// By its number in the file, from 1.
    Old(usize),
    New(Box<Draft>),
}

/// `None` where the file's layout would give some map another meaning in its new place.
pub(crate) fn arranged(file: &MapFile, order: &[Slot]) -> Option<MapFile> {
    let levels = file.levels().ok()?;
    let sources: Vec<_> = (1..=levels.count()).map(|level| levels.source(level)).collect();
    let top = &sources[0];
    let line_end = sources[0].line_end();
    let mut text: String = credits(top).into_iter().map(|line| &top.text[line]).collect();
    // A legend holds for the rest of the file.
    let mut inherited = Legend::default();
    for slot in order {
        let map = match slot {
            Slot::Old(level) => moved(&levels, &sources, *level, &mut inherited)?,
            Slot::New(draft) => super::typed(draft).replace('\n', line_end),
        };
        if !text.is_empty() {
            text += line_end;
        }
        text += map.trim_matches(['\r', '\n']);
        text += line_end;
    }
    text += &top.text[sources.last()?.end()..];
    let result = file.with_text(text);
    let new = result.levels().ok().filter(|it| it.count() == order.len())?;
    let is_kept = |(level, slot): (usize, &Slot)| match slot {
        Slot::Old(old) => uncredited(&levels, *old) == uncredited(&new, level),
        Slot::New(draft) => uncredited(&new, level).as_ref() == Some(draft),
    };
    (1..).zip(order).all(is_kept).then(|| result.clone())
}

/// The lines that speak of the whole file, and so stay at its top, with whatever stands above them.
fn credits(top: &Source) -> Vec<Range<usize>> {
    let lines = [HeaderKey::Pack, HeaderKey::Author].map(|key| top.header_lines.get(&key));
    let mut lines: Vec<_> = lines.into_iter().flatten().map(|line| top.whole(line)).collect();
    lines.retain(|line| line.end <= top.end());
    lines.sort_by_key(|line| line.start);
    let first_of_header = top.header_lines.values().map(|line| line.start).min();
    if let Some(first) = lines.first_mut().filter(|it| Some(it.start) == first_of_header) {
        first.start = 0;
    }
    lines
}

/// The text of a map, with a legend for each glyph that would mean something else in its new place.
fn moved(
    levels: &Levels,
    sources: &[Source],
    level: usize,
    inherited: &mut Legend,
) -> Option<String> {
    let source = &sources[level - 1];
    let above = level.checked_sub(2).map(|index| &sources[index]);
    for (glyph, tile) in source.legend.entries() {
        if above.is_none_or(|it| it.legend.get(glyph) != Some(tile)) {
            inherited.define(glyph, tile);
        }
    }
    let glyphs = levels.level(level).ok()?.glyphs.into_iter();
    let changed =
        glyphs.filter(|it| it.count > 0 && inherited.get(&it.text) != source.legend.get(&it.text));
    let needed: Legend = changed.map(|it| (it.text, it.tile)).collect();
    inherited.overlay(&needed);

    let mut text = String::new();
    let mut done = above.map_or(0, Source::end);
    for line in if above.is_none() { credits(source) } else { Vec::new() } {
        text += &source.text[done..line.start];
        done = line.end;
    }
    text += source.text.get(done..source.header_end)?;
    if !needed.is_empty() {
        text += &format!("legend: {needed}{}", source.line_end());
    }
    Some(text + &source.text[source.header_end..source.end()])
}

/// The credits belong to whichever map comes first.
fn uncredited(levels: &Levels, level: usize) -> Option<Draft> {
    let mut draft = levels.level(level).ok()?.draft;
    draft.header.pack = None;
    draft.header.author = None;
    Some(draft)
}
