//! Putting an edited map back into its file, with every byte kept that was not edited.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::frame::{frame, is_unmistakable, trimmed};
use super::speller::Speller;
use super::spelling::{is_blank, settle_blanks, settle_dashes, settle_pluses};
use crate::grid::{Grid, Pos};
use crate::map::glyphs::plain;
use crate::map::legend::MAX_ENTRIES;
use crate::map::read::{
    Basis, Format, Glyph, Level, MapFile, Source, SourceRow, has_statement, legend_in,
};
use crate::map::resize::{OldLine, origins};
use crate::map::{Draft, HeaderKey, Legend, Tile};
use crate::sort;
use crate::text::Named;

/// A range of the old text, and what takes its place.
pub(super) type Splice = (Range<usize>, String);

/// `file` with `draft` in place of one of its typed maps, whose tiles have moved by `shift`. It is
/// `None` where the file's layout cannot hold the draft, or another of its maps could change.
pub(crate) fn patched(file: &MapFile, level: usize, draft: &Draft, shift: Pos) -> Option<MapFile> {
    let levels = file.levels().ok()?;
    let old = levels.known(level).ok().filter(|old| old.format == Format::Typed)?;
    let loses_a_key = old.draft.header.entries().any(|(key, _)| draft.header.get(key).is_none());
    let keeps_its_header = file.has_header() && !loses_a_key;
    let others_keep_their_claim = keeps_its_header || levels.needs_no_header();
    if (levels.count() > 1 && !others_keep_their_claim) || levels.has_a_layout_below(level) {
        return None;
    }
    let source = Source::of(&levels, level);
    let whole = WholeFile::of(file);
    let patch = Patch { whole: &whole, source: &source, old: &old, draft, shift, is_moved: false };
    let (splices, _) = patch.splices(source.legend)?;
    Some(file.with_text(spliced(file.text(), 0..file.text().len(), splices)))
}

/// The `part` of `text`, with the splices that lie in it made.
pub(super) fn spliced(text: &str, part: Range<usize>, mut splices: Vec<Splice>) -> String {
    sort::by_key(&mut splices, |(range, _)| (range.start, range.end));
    let mut result = String::new();
    let mut done = part.start;
    for (range, new) in splices {
        result += &text[done..range.start.max(done)];
        result += &new;
        done = range.end.max(done);
    }
    result + &text[done..part.end]
}

/// What the whole of a file means for the writing of any one map.
pub(super) struct WholeFile<'a> {
    file: &'a MapFile,
    /// A new entry for one of these could change another map, or make a row of some text.
    pub used: BTreeSet<char>,
    /// Those that a legend anywhere makes something other than wall.
    no_walls: BTreeSet<char>,
}

impl<'a> WholeFile<'a> {
    pub fn of(file: &'a MapFile) -> Self {
        // A `;` starts the comments that are written here.
        let mut used = BTreeSet::new();
        used.insert(';');
        let mut no_walls = BTreeSet::new();
        let mut note = |legend: &Legend| {
            let others = legend.entries().filter(|it| it.1 != Tile::WALL);
            no_walls.extend(others.flat_map(|it| it.0.parse::<char>()));
        };
        note(file.legend());
        for line in file.text().split(['\r', '\n']) {
            if has_statement(line) {
                note(&legend_in(line));
            } else {
                used.extend(line.chars());
            }
        }
        used.extend(&no_walls);
        Self { file, used, no_walls }
    }
}

pub(super) struct Patch<'a> {
    pub whole: &'a WholeFile<'a>,
    pub source: &'a Source<'a>,
    pub old: &'a Level,
    pub draft: &'a Draft,
    pub shift: Pos,
    /// Whether it goes to another place in the file, with a blank line on either side.
    pub is_moved: bool,
}

impl Patch<'_> {
    /// `legend` is what the file's `legend` lines come to at this map. Also returns what they will.
    pub fn splices(&self, legend: &Legend) -> Option<(Vec<Splice>, Legend)> {
        let (mut glyphs, mut speller) = self.spell(legend, !self.source.is_literal);
        let stays = self.source.is_literal || self.keeps_its_frame(&glyphs);
        if !stays {
            (glyphs, speller) = self.spell(legend, false);
        }
        // Without an `@`, these would make it another game's map.
        let is_pacman = ['%', 'P'].iter().all(|it| glyphs.cells().contains(it));
        let is_foreign = !speller.has_at && (is_pacman || self.whole.file.has_foreign_extension());
        if is_foreign || speller.legend.entries().count() > MAX_ENTRIES {
            return None;
        }
        let mut splices = self.header_splices(&speller);
        if !self.is_moved && (!splices.is_empty() || !stays) {
            splices.extend(self.source.strays.iter().map(|&at| (at..at, "; ".into())));
        }
        if stays {
            splices.extend(self.row_splices(&glyphs));
        } else {
            splices.push(self.literal_rows(&glyphs, &speller)?);
        }
        Some((splices, speller.legend))
    }

    fn is_resized(&self) -> bool {
        let size = |tiles: &Grid<Tile>| (tiles.width(), tiles.height());
        size(&self.draft.tiles) != size(&self.old.draft.tiles) || self.shift != Pos::default()
    }

    fn origins(&self) -> [Vec<OldLine>; 2] {
        let size = Pos::new(self.draft.tiles.width(), self.draft.tiles.height());
        origins(&self.old.draft.tiles, size, self.shift)
    }

    fn old_glyphs(&self) -> Grid<char> {
        let glyphs: Vec<_> = self.old.glyphs.iter().map(glyph_of).collect();
        self.old.cells.map(|&id| glyphs[usize::from(id)])
    }

    /// A glyph for each tile: the one that it had if that still means it, and else the map's usual one.
    /// With `has_frame`, an outline of `X` or the like goes on being wall.
    fn spell(&self, legend: &Legend, has_frame: bool) -> (Grid<char>, Speller) {
        let mut legend = legend.clone();
        legend.overlay(self.whole.file.legend());
        let mut speller = Speller::new(self.draft, legend);
        speller.avoid(&self.whole.used);
        let mut present: Vec<_> =
            self.old.glyphs.iter().filter(|it| it.count > 0 && !it.is_by_place).collect();
        sort::by_key(&mut present, |it| Reverse(it.count));
        if self.is_moved {
            for glyph in present.iter().filter(|it| it.basis != Basis::Answer) {
                if speller.legend.get(&glyph.text) != self.source.legend.get(&glyph.text) {
                    speller.define(glyph_of(glyph), glyph.tile);
                }
            }
        }
        let corner = &self.old.glyphs[usize::from(self.old.cells.cells()[0])];
        let has_ring = has_frame
            && corner.basis == Basis::Guess
            && corner.tile == Tile::WALL
            && speller.legend.get(&corner.text).is_none();
        let keeps_blanks = !self.is_resized() && !self.source.is_spaced();
        let holds = |it: &Glyph| {
            let is_named = speller.legend.get(&it.text).is_some();
            match plain(glyph_of(it)) {
                ' ' => keeps_blanks,
                '+' if !is_named => it.is_by_place,
                '0' if !is_named => has_ring,
                _ => {
                    (has_ring && it.text == corner.text)
                        || speller.meaning(glyph_of(it)) == Some(it.tile)
                }
            }
        };
        let kept: Vec<_> =
            self.old.glyphs.iter().map(|it| holds(it).then(|| glyph_of(it))).collect();
        present.retain(|it| holds(it) && !is_blank(glyph_of(it)));
        for glyph in present {
            speller.offer(glyph_of(glyph), glyph.tile);
        }

        let tiles = &self.draft.tiles;
        let [columns, rows] = self.origins();
        let mut glyphs = Grid::from_fn(tiles.width(), tiles.height(), |at| {
            let old =
                Pos::new(columns[at.x as usize].index as i32, rows[at.y as usize].index as i32);
            match kept[usize::from(self.old.cells[old])] {
                Some(glyph) if self.old.draft.tiles[old] == tiles[at] => glyph,
                _ => speller.glyph(tiles[at]),
            }
        });
        settle_blanks(&mut glyphs, tiles, &mut speller);
        settle_pluses(&mut glyphs, tiles, &mut speller);
        settle_dashes(&mut glyphs, tiles, &mut speller);
        (glyphs, speller)
    }

    /// Whether the rows will be found as they are, and every line around them taken as it was.
    fn keeps_its_frame(&self, glyphs: &Grid<char>) -> bool {
        let Source { text, rows, stands_apart, .. } = self.source;
        let old = self.old_glyphs();
        let edge = frame(glyphs);
        let is_bare =
            rows.iter().all(|row| text[row.line.clone()].trim() == text[row.cells.clone()].trim());
        let has_blanks = old.cells().iter().any(|&it| is_blank(it));
        let is_plain_box = !has_blanks && edge.iter().all(|&it| it == '#') && rows.len() > 2;
        let is_wrapped = self.source.is_spaced() || !rows.iter().all(|row| self.is_unwrapped(row));
        if !is_unmistakable(glyphs, is_bare)
            || edge.iter().any(|it| self.whole.no_walls.contains(it))
            || (is_wrapped && !is_plain_box)
        {
            return false;
        }
        let gaps = rows
            .windows(2)
            .map(|it| text.get(self.source.whole(&it[0].line).end..it[1].line.start));
        let gaps: Vec<_> = gaps.map(|gap| gap.unwrap_or("\n")).collect();
        if self.is_resized() || rows.len() == 1 {
            return (*stands_apart || self.is_moved)
                && gaps.iter().all(|it| it.is_empty())
                && (rows.len() > 1) == (glyphs.height() > 1);
        }
        let span = |row| (trimmed(row).0, trimmed(row).1.len());
        let is_solid = |tiles: &Grid<Tile>, y| {
            tiles.rows().nth(y).is_some_and(|it| it.iter().all(|&it| it == Tile::WALL))
        };
        // A blank line may end a map, and so may a comment below a solid row.
        let is_bridged = |(y, gap): (usize, &&str)| {
            gap.lines().all(|it| !it.trim().is_empty())
                && (gap.is_empty()
                    || is_solid(&self.draft.tiles, y) == is_solid(&self.old.draft.tiles, y))
        };
        edge == frame(&old)
            && glyphs.rows().map(span).eq(old.rows().map(span))
            && gaps.iter().enumerate().all(is_bridged)
    }

    fn is_unwrapped(&self, row: &SourceRow) -> bool {
        self.source.text[row.line.start..row.cells.start].trim().is_empty()
    }

    fn header_splices(&self, speller: &Speller) -> Vec<Splice> {
        let mut splices = Vec::new();
        let mut added = Vec::new();
        for &key in HeaderKey::ALL {
            let value = self.draft.header.get(key);
            if value == self.old.draft.header.get(key) {
                continue;
            }
            let mut entry = value.map(|value| format!("{key}: {value}"));
            for (_, line) in self.source.header_lines.iter().filter(|it| it.0 == key) {
                splices.push(match entry.take() {
                    Some(entry) => (line.clone(), entry),
                    None => (self.source.whole(line), String::new()),
                });
            }
            added.extend(entry);
        }
        added.extend(speller.legend_line());
        let end = self.source.header_end;
        splices.extend(added.into_iter().map(|line| (end..end, line + self.source.line_end())));
        splices
    }

    /// The rows afresh below `grid:`, with their comments beneath them. It is `None` for rows in
    /// wrapping, such as those of a program, which that would break.
    fn literal_rows(&self, glyphs: &Grid<char>, speller: &Speller) -> Option<Splice> {
        let Source { text, rows, .. } = self.source;
        let last = rows.last().filter(|_| rows.iter().all(|row| self.is_unwrapped(row)))?;
        let mut lines = vec!["grid:".to_owned()];
        lines.extend(glyphs.rows().map(|row| String::from_iter(row).trim_end().into()));
        let starts = rows.iter().skip(1).map(|row| row.line.start).chain([last.line.end]);
        let between =
            rows.iter().zip(starts).flat_map(|(row, next)| text[row.cells.end..next].lines());
        let comments: Vec<_> = between.map(str::trim).filter(|it| !it.is_empty()).collect();
        if !comments.is_empty() && speller.legend.of_glyph(';').is_some() {
            return None;
        }
        // Only a blank line ends the rows.
        let next_line = text[self.source.end()..].split(['\r', '\n']).next().unwrap_or_default();
        if !comments.is_empty() || !next_line.trim().is_empty() {
            lines.push(String::new());
        }
        lines.extend(
            comments
                .iter()
                .map(|it| if it.starts_with(';') { (*it).into() } else { format!("; {it}") }),
        );
        Some((rows[0].line.start..last.line.end, lines.join(self.source.line_end())))
    }

    fn row_splices(&self, glyphs: &Grid<char>) -> Vec<Splice> {
        let Source { text, rows, .. } = self.source;
        let old = self.old_glyphs();
        let old: Vec<_> = old.rows().collect();
        let end = self.source.line_end();
        let [columns, origins] = self.origins();
        let mut is_kept = vec![false; rows.len()];
        for origin in origins.iter().filter(|it| !it.is_added) {
            is_kept[origin.index] = true;
        }
        let gone = (0..rows.len()).filter(|&y| !is_kept[y]);
        let mut splices: Vec<_> =
            gone.map(|y| (self.source.whole(&rows[y].line), String::new())).collect();
        let mut above = None;
        for (row, OldLine { index, is_added }) in glyphs.rows().zip(origins) {
            let cells = self.row(row, index, old[index], &columns);
            let model = &rows[index];
            let lead = &text[model.line.start..model.cells.start];
            splices.push(match (is_added, above) {
                (false, _) => (model.cells.clone(), cells),
                (true, Some(above)) => (above..above, format!("{end}{lead}{cells}")),
                (true, None) => (model.line.start..model.line.start, format!("{lead}{cells}{end}")),
            });
            if !is_added {
                above = Some(model.line.end);
            }
        }
        splices
    }

    /// A row, with the spacing and the quotes of row `y` of the text, whose glyphs are `old`.
    fn row(&self, glyphs: &[char], y: usize, old: &[char], columns: &[OldLine]) -> String {
        let text = self.source.text;
        let filler = self.source.filler();
        let cells = self.source.cells(y);
        let all = &self.source.rows[y].cells;
        let mut row = text[all.start..cells.first().map_or(all.start, |it| it.start)].to_owned();
        let mut written = row.len();
        for (x, (&glyph, &OldLine { index, .. })) in glyphs.iter().zip(columns).enumerate() {
            let cell = cells.get(index);
            row += match cells.get(index.wrapping_sub(1)).zip(cell) {
                _ if x == 0 => "",
                Some((before, cell)) => &text[before.end..cell.start],
                None => filler,
            };
            match cell {
                Some(cell) if glyph == old[index] => row += &text[cell.clone()],
                _ => row.push(glyph),
            }
            // What lay past the end of a short row stays unwritten.
            if cell.is_some() || !is_blank(glyph) {
                written = row.len();
            }
        }
        row.truncate(written);
        row + &text[cells.last().map_or(all.end, |it| it.end)..all.end]
    }
}

/// Each symbol of a typed map is one character.
fn glyph_of(glyph: &Glyph) -> char {
    glyph.text.chars().next().unwrap_or(' ')
}
