//! Finding the maps among the titles, notes and comments of a file.

use super::align::align;
use super::prose::{Look, is_framed, is_solid, is_wall, is_word, look, split_aside};
use crate::map::read::preamble::Preamble;
use crate::map::read::section::{Line, Row, Section};
use crate::map::read::{Fault, Legend};

pub(in crate::map::read) fn sections<'a>(lines: &[Line<'a>]) -> Result<Vec<Section<'a>>, Fault> {
    let mut finder = Finder::default();
    for paragraph in lines.chunk_by(|a, b| a.number + 1 == b.number) {
        let mut run: Vec<(Row, Look)> = Vec::new();
        for &line in paragraph {
            if finder.preamble.literal {
                run.push((Row::of(line), Look::Row));
                continue;
            }
            let (text, aside) = split_aside(line.text, &finder.preamble.legend);
            let is_outlined = run.first().is_some_and(|(top, _)| continues_outline(top, text));
            let look = if is_outlined { Look::Row } else { look(text, &finder.preamble.legend) };
            let may_be_header = text.trim_start().starts_with(char::is_alphabetic)
                && text.contains([':', '=', '：']);
            if look == Look::Text || may_be_header {
                finder.take_run(std::mem::take(&mut run));
                finder.take_text(line);
            } else {
                run.push((Row { text, aside, ..Row::of(line) }, look));
            }
        }
        finder.take_run(run);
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
    fn take_text(&mut self, line: Line) {
        self.take_loose();
        self.text_since_map = true;
        if let Err(fault) = self.preamble.absorb(line) {
            self.pending.get_or_insert(fault);
        }
    }

    /// Takes neighbouring lines of which none is plainly text.
    fn take_run(&mut self, mut run: Vec<(Row<'a>, Look)>) {
        if let [(row, Look::Row)] = run[..]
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
            if rows.len() > 1 && run.iter().all(|&(_, look)| look != Look::Row) {
                let is_even = rows.iter().all(|row| width(row) == width(&rows[0]));
                self.fallback =
                    self.fallback.take().or(is_even.then(|| self.preamble.clone().section(rows)));
            }
        }
        for group in run.chunk_by(|a, b| a.1 == b.1) {
            if group[0].1 == Look::Row {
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

fn width(row: &Row) -> usize {
    row.text.chars().count()
}

/// Whether `text` has at each end the one glyph that `top` is made of, whatever glyph that is.
fn continues_outline(top: &Row, text: &str) -> bool {
    let (top, text) = (top.text.trim_start(), text.trim_start());
    let is_outline = |glyph| text.ends_with(glyph) && top.chars().all(|it| it == glyph);
    text.starts_with(|glyph: char| glyph.is_alphabetic() && is_outline(glyph))
        && text.chars().count() == top.chars().count()
}

/// Decides each doubtful line by its neighbours.
fn settle(run: &mut [(Row, Look)], legend: &Legend) {
    let solid: Vec<_> = run.iter().map(|(row, _)| is_solid(row.text, legend)).collect();
    let rows_beside = |run: &[(Row, Look)], index: usize| -> Vec<usize> {
        let is_row = |&other: &usize| run.get(other).is_some_and(|it| it.1 == Look::Row);
        [index.wrapping_sub(1), index + 1].into_iter().filter(is_row).collect()
    };
    for index in (0..run.len()).chain((0..run.len()).rev()) {
        let (row, Look::Doubtful) = run[index] else { continue };
        let beside = rows_beside(run, index);
        let lines_up = |&other: &usize| width(&run[other].0) == width(&row);
        let is_open = |&other: &usize| !solid[other];
        let is_walled_in = index > 0 && index + 1 < run.len() && is_framed(row.text, legend);
        let is_between = beside.len() == 2 && !row.text.split_whitespace().any(is_word);
        if beside.iter().any(|it| lines_up(it) && (is_walled_in || is_open(it)))
            || (is_between && beside.iter().any(is_open))
        {
            run[index].1 = Look::Row;
        }
    }
    // What lies outside a closed wall, and is made of other stuff, is an underline or a label.
    for index in 0..run.len() {
        let (text, beside) = (run[index].0.text.trim_start(), rows_beside(run, index));
        let is_other_wall = |&other: &usize| {
            let wall = run[other].0.text.trim_start();
            solid[other] && wall.len() > 2 && !wall.starts_with(|glyph| text.contains(glyph))
        };
        if !beside.is_empty() && beside.iter().all(is_other_wall) && is_label(text, legend) {
            run[index].1 = Look::Text;
        }
    }
}

fn is_label(text: &str, legend: &Legend) -> bool {
    let is_rule = text.chars().all(|glyph| "-=*─━═".contains(glyph));
    let has_ground = text.contains(['.', '~', '"', '$', '>', '_', '·']) && text.len() > 2;
    is_rule || !(has_ground || text.contains('@') || (is_framed(text, legend) && text.len() > 2))
}

/// A lone rule, or a title in a box.
fn is_ornament(rows: &[Row], legend: &Legend) -> bool {
    let is_caption = |row: &Row| row.text.split_whitespace().any(|it| it.len() > 2 && is_word(it));
    let is_empty = |row: &Row| row.text.chars().all(|c| c == ' ' || is_wall(c, legend));
    let has_player = rows.iter().any(|row| row.text.contains('@'));
    let is_boxed_title =
        rows.iter().any(is_caption) && rows.iter().all(|row| is_caption(row) || is_empty(row));
    !has_player
        && (rows.len() == 1 || is_boxed_title || rows.iter().all(|row| is_solid(row.text, legend)))
}

/// Whether `rows` carry on a walled map that a stray blank line has cut in two.
fn is_rest_of(section: &Section, rows: &[Row]) -> bool {
    let (legend, above) = (&*section.legend, &section.rows);
    let (end, start) = (&above[above.len() - 1], &rows[0]);
    let is_open = |row: &Row| {
        let walls = row.text.chars().filter(|&c| is_wall(c, legend)).count();
        is_framed(row.text, legend) && walls + 2 < row.text.trim_start().chars().count()
    };
    !section.literal
        && end.line + 2 == start.line
        && width(end) == width(start)
        && (is_open(end) || is_open(start))
        && is_solid(above[0].text, legend)
        && is_solid(rows[rows.len() - 1].text, legend)
}
