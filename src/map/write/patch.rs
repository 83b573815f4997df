//! Putting an edited map back into its file, with every byte kept that was not edited.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::DOOR;
use super::speller::Speller;
use crate::grid::Pos;
use crate::map::read::{Format, Level, Levels, MapFile, Source, SourceRow};
use crate::map::resize::{OldLine, origins};
use crate::map::{Draft, HeaderKey, Tile};
use crate::text::Named;

/// A range of the old text, and what takes its place.
type Splice = (Range<usize>, String);

#[derive(Clone, Copy, PartialEq)]
enum RowStyle {
    /// The rows stay where they are, in whatever they are wrapped in.
    Kept,
    /// The rows are written afresh below `grid:`, and their comments go beneath them.
    Literal,
}

/// `file` with `draft` in place of one of its typed maps, whose tiles have moved by `shift`. It is
/// `None` where the file's layout cannot hold the draft, or another of its maps would change.
///
/// What a glyph means can depend on its neighbours: a new wall shuts the `+` beside it. So the
/// reader is asked, and each tile that it would now take otherwise is spelt out.
pub(crate) fn patched(file: &MapFile, level: usize, draft: &Draft, shift: Pos) -> Option<MapFile> {
    let levels = file.levels().ok()?;
    let old = levels.known(level).ok().filter(|old| old.format == Format::Typed)?;
    let source = levels.source(level);
    let spelt_out = BTreeSet::new();
    let mut patch = Patch { file, source, old, draft, shift, spelt_out };
    // Spelling out one tile may change how another is read, so the rows as they are get three tries.
    for style in [RowStyle::Kept, RowStyle::Kept, RowStyle::Kept, RowStyle::Literal] {
        let result = file.with_text(patch.text(style)?);
        let new = result.levels().ok().filter(|it| it.count() == levels.count());
        let Some((Ok(read), new)) = new.map(|new| (new.known(level), new)) else { continue };
        if read.draft == *draft {
            return others_agree(&levels, &new, level).then(|| result.clone());
        }
        let differs = |&at: &Pos| read.draft.tiles.get(at) != Some(&draft.tiles[at]);
        if read.draft.tiles.height() == draft.tiles.height() {
            patch.spelt_out.extend(draft.tiles.positions().filter(differs));
        }
    }
    None
}

fn others_agree(old: &Levels, new: &Levels, edited: usize) -> bool {
    let draft = |levels: &Levels, level| levels.level(level).ok().map(|it| it.draft);
    (1..=old.count()).all(|level| level == edited || draft(old, level) == draft(new, level))
}

struct Patch<'a> {
    file: &'a MapFile,
    source: Source<'a>,
    old: Level,
    draft: &'a Draft,
    shift: Pos,
    /// Tiles that are written with a glyph that has one meaning only.
    spelt_out: BTreeSet<Pos>,
}

impl Patch<'_> {
    fn text(&self, style: RowStyle) -> Option<String> {
        let mut speller = self.speller(style);
        let rows = match style {
            RowStyle::Kept => self.row_splices(&mut speller),
            RowStyle::Literal => vec![self.literal_rows(&mut speller)?],
        };
        let mut splices = self.header_splices(&speller);
        splices.extend(rows);
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let mut text = String::new();
        let mut done = 0;
        for (range, new) in splices {
            text += &self.source.text[done..range.start.max(done)];
            text += &new;
            done = range.end.max(done);
        }
        Some(text + &self.source.text[done..])
    }

    /// One that writes each tile as the map most often has it.
    fn speller(&self, style: RowStyle) -> Speller {
        let mut speller = Speller::new(&self.draft.header);
        let mut legend = self.source.legend.clone();
        legend.overlay(self.file.legend());
        let is_recased = self.draft.header.is_by_case() != self.old.draft.header.is_by_case();
        let mut glyphs: Vec<_> =
            self.old.glyphs.iter().filter(|it| !it.is_by_place && it.count > 0).collect();
        glyphs.sort_by_key(|glyph| Reverse(glyph.count));
        let used = glyphs.into_iter().map(|it| (it.text.as_str(), it.tile));
        // Below `grid:` no glyph is taken for wall by where it stands.
        let holds = |&(_, tile): &(&str, Tile)| {
            style == RowStyle::Kept && !(is_recased && matches!(tile, Tile::Monster(_)))
        };
        for (symbol, tile) in used.filter(holds).chain(legend.entries()) {
            _ = symbol.parse().map(|glyph| speller.learn(glyph, tile));
        }
        // A legend holds for the rest of the file.
        speller.avoid(self.source.text[self.source.rows[0].line.start..].chars());
        speller
    }

    fn header_splices(&self, speller: &Speller) -> Vec<Splice> {
        let mut splices = Vec::new();
        let mut added = Vec::new();
        let is_changed =
            |key: &&HeaderKey| self.draft.header.get(**key) != self.old.draft.header.get(**key);
        for &key in HeaderKey::ALL.iter().filter(is_changed) {
            let entry = self.draft.header.get(key).map(|value| format!("{key}: {value}"));
            match (self.source.header_lines.get(&key), entry) {
                (Some(line), Some(entry)) => splices.push((line.clone(), entry)),
                (Some(line), None) => splices.push((self.source.whole(line), String::new())),
                (None, entry) => added.extend(entry),
            }
        }
        added.extend(speller.legend_line());
        let end = self.source.header_end;
        splices.push((
            end..end,
            added.into_iter().map(|line| line + self.source.line_end()).collect(),
        ));
        splices
    }

    /// `None` for rows in wrapping, such as those of a program, which `grid:` would break.
    fn literal_rows(&self, speller: &mut Speller) -> Option<Splice> {
        let Source { text, rows, is_literal, .. } = &self.source;
        let end = self.source.line_end();
        let is_bare = |row: &SourceRow| text[row.line.start..row.cells.start].trim().is_empty();
        let last = rows.last().filter(|_| rows.iter().all(is_bare))?;
        let marker = if *is_literal { "" } else { "grid:\n" };
        let mut block = format!("{marker}{}", super::rows(&self.draft.tiles, speller));
        let starts = rows.iter().skip(1).map(|row| row.line.start).chain([last.line.end]);
        let between =
            rows.iter().zip(starts).flat_map(|(row, next)| text[row.cells.end..next].lines());
        for comment in between.map(str::trim).filter(|it| !it.is_empty()) {
            block += &format!("\n{}{comment}", if comment.starts_with(';') { "" } else { "; " });
        }
        Some((rows[0].line.start..last.line.end, block.replace('\n', end)))
    }

    fn row_splices(&self, speller: &mut Speller) -> Vec<Splice> {
        let Source { text, rows, .. } = &self.source;
        let size = Pos::new(self.draft.tiles.width(), self.draft.tiles.height());
        let [columns, origins] = origins(&self.old.draft.tiles, size, self.shift);
        let kept: BTreeSet<_> =
            origins.iter().filter(|it| !it.is_added).map(|it| it.index).collect();
        let gone = (0..rows.len()).filter(|y| !kept.contains(y));
        let mut splices: Vec<_> =
            gone.map(|y| (self.source.whole(&rows[y].line), String::new())).collect();
        let mut above = None;
        for (y, OldLine { index, is_added }) in (0..).zip(origins) {
            let cells = self.row(y, index, &columns, speller);
            let model = &rows[index];
            let lead = &text[model.line.start..model.cells.start];
            let end = self.source.line_end();
            splices.push(match (is_added, above) {
                (false, _) => (model.cells.clone(), cells),
                (true, Some(above)) => (above..above, format!("{end}{lead}{cells}")),
                (true, None) => (model.line.start..model.line.start, format!("{lead}{cells}{end}")),
            });
            above = if is_added { above } else { Some(model.line.end) };
        }
        splices
    }

    /// The cells of row `y`, each as it was written in the `old` row if its tile is the same.
    fn row(&self, y: i32, old: usize, columns: &[OldLine], speller: &mut Speller) -> String {
        let text = self.source.text;
        let filler = self.source.filler();
        let cells = self.source.cells(old);
        let mut row = String::new();
        let mut written = 0;
        for (x, &OldLine { index, .. }) in (0..).zip(columns) {
            let at = Pos::new(x, y);
            let tile = self.draft.tiles[Pos::new(x, y)];
            let is_spelt_out = self.spelt_out.contains(&at);
            let is_kept =
                self.old.draft.tiles[Pos::new(index as i32, old as i32)] == tile && !is_spelt_out;
            let before = cells.get(index.wrapping_sub(1));
            let cell = cells.get(index);
            row += match before.zip(cell) {
                _ if x == 0 => "",
                Some((before, cell)) => &text[before.end..cell.start],
                None => filler,
            };
            match cell {
                Some(cell) if is_kept => row += &text[cell.clone()],
                None if is_kept => row.push(' '),
                _ if tile == DOOR && is_spelt_out => row.push(speller.define(tile)),
                _ => row.push(speller.glyph(tile)),
            }
            // What lay past the end of a short row stays unwritten.
            if cell.is_some() || !is_kept {
                written = row.len();
            }
        }
        row.truncate(written);
        let (all, Some((first, last))) =
            (&self.source.rows[old].cells, cells.first().zip(cells.last()))
        else {
            return row;
        };
        [&text[all.start..first.start], &row, &text[last.end..all.end]].concat()
    }
}
