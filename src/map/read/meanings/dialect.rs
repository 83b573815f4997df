//! Which dialect a sheet is in, by its extension and its glyphs.

use super::{Evidence, Reader};
use crate::map::glyphs::standard_terrain;
use crate::map::read::dialects::{DIALECTS, Dialect, Format, Others, Sign};
use crate::map::read::sheet::Symbol;
use crate::map::read::spacing::{Spacing, number_in};

impl Reader<'_> {
    pub(super) fn dialect(&self) -> &'static Dialect {
        let Evidence { format, extension, is_own, .. } = *self.evidence;
        let has_player = self.sheet.count("@") > 0 && self.wall != Some('@');
        let by_glyphs = |wanted: &dyn Fn(&Dialect) -> bool| {
            // What a legend explains, a dialect need not; but one that explains all comes first.
            [false, true].into_iter().find_map(|with_legend| {
                DIALECTS.iter().find(|it| wanted(it) && self.fits(it, with_legend))
            })
        };
        let by_extension = || {
            let has_walls = |it: &Dialect| self.sheet.count(it.glyphs[0].0) > 0 && !has_player;
            DIALECTS.iter().find(|it| it.extensions.contains(&extension) && has_walls(it))
        };
        match format {
            Some(Format::StartGoal) => by_glyphs(&|it| it.format == Format::StartGoal),
            Some(Format::Typed) | None if self.is_spreadsheet() => {
                Some(Format::Spreadsheet.dialect())
            }
            Some(_) => None,
            // A Pac-Man layout is known by its walls, whatever its header.
            None if is_own => by_extension().or_else(|| {
                Some(Format::Pacman.dialect()).filter(|pacman| self.fits(pacman, false))
            }),
            None => by_extension().or_else(|| by_glyphs(&|_| true)),
        }
        .unwrap_or(format.unwrap_or(Format::Typed).dialect())
    }

    fn is_spreadsheet(&self) -> bool {
        let symbols = &self.sheet.symbols;
        let is_number = |it: &Symbol| it.is_blank() || number_in(&it.text).is_some();
        let has_cells = self.evidence.section.spacing != Spacing::Plain;
        symbols.iter().any(|it| it.glyph.is_none())
            || (has_cells && !self.evidence.is_own && symbols.iter().all(is_number))
    }

    /// Whether the sheet has the signs of a dialect, and no glyph that it leaves unexplained.
    fn fits(&self, dialect: &Dialect, with_legend: bool) -> bool {
        let is_typed = dialect.others == Others::Typed;
        let is_ground = |it: &Symbol| {
            let is_ground = |glyph| self.is_wall(glyph) || standard_terrain(glyph).is_some();
            is_typed && (it.glyph.is_some_and(is_ground) || (it.is_in("0") && self.wall.is_some()))
        };
        let marks = || self.sheet.symbols.iter().filter(|it| !it.is_blank());
        let count = |glyphs: &str| -> usize {
            let counts = |it: &&Symbol| it.is_in(glyphs) && (it.is_in(">") || !is_ground(it));
            marks().filter(counts).map(|it| it.count).sum()
        };
        let holds = |sign: &Sign| match *sign {
            Sign::One(glyphs) => count(glyphs) == 1,
            Sign::Some(glyphs) => count(glyphs) > 0,
            Sign::None(glyphs) => count(glyphs) == 0,
        };
        let is_explained = |it: &Symbol| {
            is_ground(it)
                || dialect.glyphs.iter().any(|(glyphs, _)| it.is_in(glyphs))
                || (with_legend && self.is_in_legend(it))
        };
        !dialect.signs.is_empty() && marks().all(is_explained) && dialect.signs.iter().all(holds)
    }
}
