//! A way to lay a file out, by which its format is known.

use crate::map::read::Format;
use crate::map::read::lines::Line;
use crate::map::read::section::{Section, Sections};
use crate::text::count;

pub(in crate::map::read) struct Layout {
    pub format: Format,
    pub recognises: fn(&[Line]) -> bool,
    pub sections: for<'a> fn(&[Line<'a>]) -> Sections<'a>,
    /// Whether it is known by keywords, which leave no doubt, and not by a shape.
    pub has_keywords: bool,
}

impl Layout {
    /// Takes out the set pieces, which no one could play.
    pub fn drop_set_pieces(&self, sections: &mut Vec<Section>) {
        let dialect = self.format.dialect();
        let is_solid = |glyph| {
            glyph == ' ' || dialect.listed(glyph).is_some_and(|it| !it.terrain().is_walkable())
        };
        let has_floor = |it: &Section| it.rows.iter().any(|row| !row.text.chars().all(is_solid));
        if !dialect.has_set_pieces || !sections.iter().any(has_floor) {
            return;
        }
        let dropped: Vec<_> = sections.extract_if(.., |it| !has_floor(it)).collect();
        if let Some(first) = dropped.first() {
            let pieces = count(dropped.len(), "piece");
            let line = first.rows[0].line;
            sections[0]
                .notes
                .push(format!("what has no floor is left out: {pieces}, the first at line {line}"));
        }
    }
}
