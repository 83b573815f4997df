//! Finding the maps among the titles, notes and comments of a file.

use super::align::align;
use super::neighbours::{continues_outline, is_ornament, is_rest_of, settle, width};
use super::prose::{LineKind, is_comment, is_solid, look, split_aside};
use super::walled::{self, Walled};
use crate::map::read::Fault;
use crate::map::read::preamble::Preamble;
use crate::map::read::section::{Line, Row, Section};

pub(in crate::map::read) fn sections<'a>(lines: &[Line<'a>]) -> Result<Vec<Section<'a>>, Fault> {
    let mut finder = Finder::default();
    for paragraph in lines.chunk_by(|a, b| a.number + 1 == b.number) {
        let is_literal = finder.preamble.literal
            || paragraph.iter().any(|line| line.text.trim().eq_ignore_ascii_case("grid:"));
        match walled::find(paragraph).filter(|_| !is_literal) {
            Some(walled) => finder.take_walled(paragraph, walled),
            None => finder.take_paragraph(paragraph),
        }
    }
    finder.finish()
}

#[derive(Default)]
struct Finder<'a> {
    preamble: Preamble,
    sections: Vec<Section<'a>>,
    /// What looks more like an ornament than a map. It is read only if nothing else is found.
    fallback: Option<Section<'a>>,
    /// A bad header line, which is an error only if a map follows: below the last it is a note.
    pending: Option<Fault>,
    fault: Option<Fault>,
    /// Rows that stand alone between blank lines, which may turn out to be one double-spaced map.
    loose: Vec<Row<'a>>,
    text_since_map: bool,
}

impl<'a> Finder<'a> {
    fn take_walled(&mut self, paragraph: &[Line<'a>], Walled { rows, has_trimmings }: Walled<'a>) {
        let (top, bottom) = (rows[0].0, rows[rows.len() - 1].0);
        self.take_loose();
        paragraph[..top].iter().for_each(|&line| self.take_text(line));
        self.preamble
            .notes
            .extend(has_trimmings.then(|| "what stands beside the outer wall is ignored".into()));
        self.take_block(rows.into_iter().map(|(_, row)| row).collect());
        paragraph[bottom + 1..].iter().for_each(|&line| self.take_text(line));
    }

    fn take_paragraph(&mut self, paragraph: &[Line<'a>]) {
        let mut run: Vec<(Row, LineKind)> = Vec::new();
        for &line in paragraph {
            if self.preamble.literal {
                run.push((Row::of(line), LineKind::Row));
                continue;
            }
            let legend = &*self.preamble.legend;
            let (text, aside) = split_aside(line.text, legend);
            let is_outlined = run.first().is_some_and(|(top, _)| continues_outline(top, text));
            let look = if is_outlined { LineKind::Row } else { look(text, legend) };
            let may_be_header = text.trim_start().starts_with(char::is_alphabetic)
                && text.contains([':', '=', '：']);
            let is_wall = |row: Option<&(Row, LineKind)>| {
                row.is_some_and(|(row, _)| is_solid(row.text, legend))
            };
            if look != LineKind::Row
                && is_comment(text)
                && is_wall(run.first())
                && !is_wall(run.last())
            {
                // The map is not closed yet, so it goes on below the comment.
            } else if look == LineKind::Text || may_be_header {
                self.take_run(std::mem::take(&mut run));
                self.take_text(line);
            } else {
                run.push((Row { text, aside, ..Row::of(line) }, look));
            }
        }
        self.take_run(run);
    }

    fn take_text(&mut self, line: Line) {
        self.take_loose();
        self.text_since_map = true;
        if let Err(fault) = self.preamble.absorb(line) {
            self.pending.get_or_insert(fault);
        }
    }

    /// Takes neighbouring lines of which none is plainly text.
    fn take_run(&mut self, mut run: Vec<(Row<'a>, LineKind)>) {
        if let [(row, LineKind::Row)] = run[..]
            && !self.preamble.literal
        {
            return self.loose.push(row);
        }
        if run.is_empty() {
            return;
        }
        self.take_loose();
        if !self.preamble.literal {
            let rows: Vec<_> = run.iter().map(|&(row, _)| row).collect();
            settle(&mut run, &self.preamble.legend);
            if rows.len() > 1 && run.iter().all(|&(_, look)| look != LineKind::Row) {
                let is_even = rows.iter().all(|row| width(row) == width(&rows[0]));
                self.fallback =
                    self.fallback.take().or(is_even.then(|| self.preamble.clone().section(rows)));
            }
        }
        for group in run.chunk_by(|a, b| a.1 == b.1) {
            if group[0].1 == LineKind::Row {
                self.take_block(group.iter().map(|&(row, _)| row).collect());
            } else {
                self.text_since_map = true;
            }
        }
    }

    fn take_loose(&mut self) {
        let loose = std::mem::take(&mut self.loose);
        let players = loose.iter().filter(|row| row.text.contains('@')).count();
        if loose.len() > 2 && players <= 1 {
            self.preamble.notes.push("the blank lines between the rows are ignored".into());
            self.take_block(loose);
        } else {
            loose.into_iter().for_each(|row| self.take_block(vec![row]));
        }
    }

    fn take_block(&mut self, rows: Vec<Row<'a>>) {
        let follows = !std::mem::take(&mut self.text_since_map) && !self.preamble.literal;
        if let Some(last) =
            self.sections.last_mut().filter(|last| follows && is_rest_of(last, &rows))
        {
            last.notes.push("a blank line inside the map is ignored".into());
            last.rows.extend(rows);
        } else if !self.preamble.literal && is_ornament(&rows, &self.preamble.legend) {
            let is_larger = self.fallback.as_ref().is_none_or(|it| it.rows.len() < rows.len());
            if is_larger {
                self.fallback = Some(self.preamble.clone().section(rows));
            }
        } else {
            // The top wall of this map may have been set aside as an ornament.
            let top = self.fallback.take_if(|top| follows && is_rest_of(top, &rows));
            self.fault = self.fault.take().or(self.pending.take());
            let rows = top.into_iter().flat_map(|top| top.rows).chain(rows).collect();
            self.sections.push(self.preamble.section(rows));
        }
    }

    fn finish(mut self) -> Result<Vec<Section<'a>>, Fault> {
        self.take_loose();
        if let Some(fault) = self.fault.or(self.pending.filter(|_| self.sections.is_empty())) {
            return Err(fault);
        }
        if self.sections.is_empty() {
            self.sections.extend(self.fallback);
        }
        if let [only] = &mut self.sections[..] {
            // With one map, a header below it can only be meant for it.
            let (header, below) = (&mut only.header, self.preamble.header);
            header.name = header.name.take().or(below.name);
            header.hearts = header.hearts.or(below.hearts);
            header.flips = header.flips.or(below.flips);
            only.legend = self.preamble.legend;
        }
        self.sections.iter_mut().for_each(align);
        Ok(self.sections)
    }
}
