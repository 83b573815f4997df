//! Putting the maps of a file in another order, with every line that stands above each.

use std::ops::Range;

use super::fresh::written;
use super::patch::{Patch, Splice, WholeFile, spliced};
use super::speller::Speller;
use crate::grid::Pos;
use crate::map::read::{Format, MapFile, Source, has_statement, legend_in};
use crate::map::{Draft, HeaderKey};

/// One map of the new order.
pub(crate) enum Slot {
    /// By its number in the file, from 1.
    Old(usize),
    New(Box<Draft>),
}

/// `None` where the file's layout cannot hold some map in its new place.
pub(crate) fn arranged(file: &MapFile, order: &[Slot]) -> Option<MapFile> {
    let levels = file.levels().ok()?;
    let sources: Vec<_> = (1..=levels.count()).map(|level| Source::of(&levels, level)).collect();
    let old_text = file.text();
    let line_end = sources[0].line_end();
    let whole = WholeFile::of(file);
    // A header at the foot of a file counts or not by how many maps stand above it.
    let foot = sources.last()?.end()..old_text.len();
    if has_statement(&old_text[foot.clone()]) {
        return None;
    }
    // Text below one map moves with the next, so that no map is left to keep it from being a row.
    let strays: Vec<_> = sources.iter().flat_map(|it| &it.strays).collect();
    let commented = |part: &Range<usize>| -> Vec<Splice> {
        strays.iter().filter(|at| part.contains(at)).map(|&&at| (at..at, "; ".into())).collect()
    };

    let credits = credits(&sources[0]);
    let mut text: String = credits.iter().map(|line| &old_text[line.clone()]).collect();
    // A legend holds for the rest of the file.
    let mut legend = legend_in(&text);
    for slot in order {
        let map = match *slot {
            Slot::Old(level) => {
                let old = levels.known(level).ok().filter(|it| it.format == Format::Typed)?;
                let source = &sources[level - 1];
                let part =
                    level.checked_sub(2).map_or(0, |index| sources[index].end())..source.end();
                let stay: Vec<_> = credits
                    .iter()
                    .filter(|_| level == 1)
                    .map(|it| (it.clone(), String::new()))
                    .collect();
                legend.overlay(&legend_in(&spliced(
                    old_text,
                    part.start..source.rows[0].line.start,
                    stay.clone(),
                )));
                let shift = Pos::default();
                let patch = Patch {
                    whole: &whole,
                    source,
                    old: &old,
                    draft: &old.draft,
                    shift,
                    is_moved: true,
                };
                let (mut splices, legend_after) = patch.splices(&legend)?;
                legend = legend_after;
                splices.extend(commented(&part).into_iter().chain(stay));
                spliced(old_text, part, splices)
            }
            Slot::New(ref draft) => {
                legend.overlay(file.legend());
                let mut speller = Speller::new(draft, legend);
                speller.avoid(&whole.used);
                let map = written(draft, &mut speller);
                legend = speller.legend;
                map.replace('\n', line_end)
            }
        };
        if !text.is_empty() {
            text += line_end;
        }
        text += map.trim_matches(['\r', '\n']);
        text += line_end;
    }
    let foot = spliced(old_text, foot.clone(), commented(&foot));
    if !foot.is_empty() && !foot.starts_with(['\r', '\n']) {
        text += line_end;
    }
    Some(file.with_text(text + &foot))
}

/// The lines that speak of the whole file, and so stay at its top, with whatever stands above them.
fn credits(top: &Source) -> Vec<Range<usize>> {
    let is_credit = |key| [HeaderKey::Pack, HeaderKey::Author].contains(&key);
    let lines = top.header_lines.iter().filter(|it| is_credit(it.0));
    let mut lines: Vec<_> = lines.map(|it| top.whole(&it.1)).collect();
    if top.header_lines.first().is_some_and(|it| is_credit(it.0)) {
        lines[0].start = 0;
    }
    lines
}
